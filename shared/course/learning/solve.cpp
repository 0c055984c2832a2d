#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/learning/actions.hpp"
#include "course/learning/credit.hpp"
#include "course/learning/workspace.hpp"
#include "course/lessons/starter.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

std::string namesOf(const std::vector<Exercise>& exercises) {
    std::vector<std::string> names;
    names.reserve(exercises.size());
    for (const Exercise& exercise : exercises) {
        names.push_back(exercise.name + exercise.parameters);
    }
    return join(names, ", ");
}

// A short name means today's exercise, if there is one, before an earlier lesson's.
Exercise chooseExercise(const std::vector<Lesson>& lessons, const std::string& name) {
    for (std::vector<Exercise> choices : {lessons.back().exercises, standingExercises(lessons)}) {
        std::erase_if(choices, [&](const Exercise& each) { return !each.answersTo(name); });
        if (choices.size() > 1) {
            throw Error("'{}' could be any of {}; give the whole name", name, namesOf(choices));
        }
        if (!choices.empty()) {
            return choices.front();
        }
    }
    throw Error("'{}' is not an exercise so far; today's are {}", name,
                namesOf(lessons.back().exercises));
}

std::string ourSolution(const Course& course, const Exercise& exercise) {
    if (course.days().empty() || exercise.lesson > course.days().back().day) {
        throw Error("day {}'s solutions are not in this edition; try ./course hint",
                    exercise.lesson);
    }
    const FileSet files = solutionFiles(course, exercise.lesson);
    const Function function = requireFunction(files, exercise);
    return plainText(function.textIn(files.at(exercise.file)));
}

}  // namespace

int solveFunction(const Course& course, const Arguments& arguments) {
    Workspace workspace(course);
    WorkRecord record = workspace.record();
    const int day = lessonDay(course, std::to_string(record.day));
    const Exercise exercise =
        chooseExercise(lessonsThrough(course, day), arguments.text("FUNCTION"));
    const std::string solution = ourSolution(course, exercise);

    const std::string saved = contentsOf(workspace.files(), exercise.file).value_or("");
    std::string source = withoutTodo(plainText(saved), exercise);
    const std::optional<Function> attempt = exercise.findIn(source);
    if (!attempt) {
        throw Error("cannot find {} in work/{}; check its name and braces, or ./course reset {}",
                    exercise.name, exercise.file, exercise.file);
    }

    record.noteSupplied(exercise);
    for (const Exercise& earlier : standingExercises(lessonsThrough(course, exercise.lesson - 1))) {
        if (earlier.isSameAs(exercise)) {
            noteUnlessWritten(course, record, earlier, source);
        }
    }
    // The record goes first, so that no interruption leaves a solution unrecorded.
    workspace.saveRecord(record);
    source.replace(attempt->begin, attempt->end - attempt->begin, solution);
    const std::string backup =
        workspace.replaceFile(exercise.file, savedLike(saved, source), "before-solve");

    fmt::print("{}\n\nThis is now in work/{}, and recorded as supplied.\n", solution,
               exercise.file);
    fmt::print("Your attempt is in {}.\n", backup);
    return 0;
}

}  // namespace course
