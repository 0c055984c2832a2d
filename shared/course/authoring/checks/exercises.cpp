#include <fmt/format.h>

#include <algorithm>

#include "course/authoring/checks/checks.hpp"
#include "course/authoring/leaks.hpp"
#include "course/lessons/starter.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

// Of the file in which the function stands on that day. It is empty if there is no such file.
std::string sourceOn(const Course& course, int day, const ListedFunction& function) {
    const std::optional<std::string> game = gameOf(function.file);
    const std::optional<Stage> stage = game ? course.latestAppearance(*game, day) : course.day(day);
    const bool exists = stage && fs::exists(stage->folder / function.file);
    return exists ? readFile(stage->folder / function.file) : "";
}

// Empty if there is none.
std::string definitionIn(const std::string& source, const ListedFunction& function) {
    const std::optional<Function> found = function.findIn(source);
    return found ? std::string(found->textIn(source)) : "";
}

bool isAmbiguous(const std::string& source, const ListedFunction& function) {
    return function.parameters.empty() && functionsNamed(source, function.name).size() > 1;
}

bool isAmong(const ListedFunction& function, const std::vector<Exercise>& exercises) {
    return std::ranges::any_of(exercises,
                               [&](const auto& each) { return each.isSameAs(function); });
}

// What is wrong with a row of "Your task", if anything.
std::string faultOf(const Exercise& exercise, const Lesson& lesson, const std::string& solved,
                    const std::string& started, const std::vector<Exercise>& earlier) {
    if (isAmbiguous(solved, exercise)) {
        return "is overloaded; give it a name of its own, or list it with its parameter types";
    }
    if (sameCode(definitionIn(solved, exercise), definitionIn(started, exercise))) {
        return "starts as its own solution, so there is nothing to write";
    }
    if (exercise.stub && isAmong(exercise, earlier)) {
        return "was an exercise before, so it must start as yesterday's: that is the learner's own";
    }
    const Function function = requireFunction({{exercise.file, solved}}, exercise);
    if (SolutionFinder(readFile(lesson.readme())).shows(function.bodyIn(solved))) {
        return "has its whole solution printed in the README";
    }
    return "";
}

}  // namespace

Problems checkExercises(const Course& course, const Stage& day) {
    const Lesson lesson = readLesson(course, day.day);
    const std::vector<Exercise> earlier = standingExercises(lessonsThrough(course, day.day - 1));
    const FileSet starter = starterFiles(course, day.day);
    Problems problems;
    if (lesson.exercises.empty()) {
        problems.emplace_back(
            "\"Your task\" needs a table: | Function | File | What to do | Starts as |");
    }
    for (const Exercise& exercise : lesson.exercises) {
        const std::string fault = faultOf(exercise, lesson, sourceOn(course, day.day, exercise),
                                          starter.at(exercise.file), earlier);
        if (!fault.empty()) {
            problems.push_back(fmt::format("{} in {} {}", exercise.name, exercise.file, fault));
        }
    }
    for (const ListedFunction& function : lesson.replaced) {
        if (!isAmong(function, earlier)) {
            problems.push_back(fmt::format(
                "\"Replaced\" lists {} in {}, which is not an earlier exercise of the learner's",
                function.name, function.file));
        }
    }
    return problems;
}

Problems checkEarlierExercises(const Course& course, const Stage& day) {
    const std::optional<Stage> yesterday = course.before(day);
    if (!yesterday) {
        return {};
    }
    const Lesson lesson = readLesson(course, day.day);
    Problems problems;
    for (const Exercise& exercise : standingExercises(lessonsThrough(course, yesterday->day))) {
        const std::string before = sourceOn(course, yesterday->day, exercise);
        const std::string after = sourceOn(course, day.day, exercise);
        if (before == after || lesson.lists(exercise)) {
            continue;
        }
        const std::string subject = fmt::format("{} in {}, day {}'s exercise,", exercise.name,
                                                exercise.file, exercise.lesson);
        if (isAmbiguous(after, exercise)) {
            problems.push_back(subject +
                               " is now overloaded; rename the newcomer, or list the "
                               "exercise with its parameter types");
        } else if (!sameCode(definitionIn(before, exercise), definitionIn(after, exercise))) {
            problems.push_back(subject +
                               " has changed, but is the learner's own by now. Leave it "
                               "alone, or list it under \"Your task\" or \"Replaced\"");
        }
    }
    return problems;
}

}  // namespace course
