#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/learning/actions.hpp"
#include "course/learning/credit.hpp"
#include "course/learning/kept_starter.hpp"
#include "course/learning/workspace.hpp"

namespace course {
namespace {

// They may give a path from where they are, from the checkout or from work/, or only its end.
std::string chooseFile(const Course& course, const FileSet& starter, const std::string& typed) {
    const fs::path work = fs::weakly_canonical(course.work().folder);
    for (const fs::path& from : {fs::current_path(), course.root(), work}) {
        std::string file = fs::weakly_canonical(from / typed).lexically_relative(work);
        if (starter.contains(file)) {
            return file;
        }
    }
    std::vector<std::string> matches;
    for (const auto& [path, contents] : starter) {
        if (path.ends_with('/' + typed)) {
            matches.push_back(path);
        }
    }
    if (matches.empty()) {
        throw Error("today's starter has no file '{}'; give a path such as work/{}", typed,
                    starter.begin()->first);
    }
    if (matches.size() > 1) {
        throw Error("'{}' could be any of {}; give its path", typed, join(matches, ", "));
    }
    return matches.front();
}

// The course's own starter holds our solutions of earlier lessons.
void noteEarlierSolutions(const Course& course, WorkRecord& record, const std::string& file,
                          const std::string& theirs) {
    for (const Exercise& exercise : standingExercises(lessonsThrough(course, record.day - 1))) {
        if (exercise.file == file && !record.wasSupplied(exercise)) {
            noteUnlessWritten(course, record, exercise, theirs);
            fmt::print("{}, from day {}, is now our version.\n", exercise.name, exercise.lesson);
        }
    }
}

}  // namespace

int resetFile(const Course& course, const Arguments& arguments) {
    Workspace workspace(course);
    WorkRecord record = workspace.record();
    const KeptStarter starter = keptStarter(course, record.day);
    const std::string file = chooseFile(course, starter.given, arguments.text("FILE"));
    const std::optional<std::string> saved = contentsOf(workspace.files(), file);

    const bool takesOurs = arguments.has("--ours") || !starter.merged.contains(file);
    const std::string& contents = takesOurs ? starter.given.at(file) : starter.merged.at(file);
    if (takesOurs) {
        noteEarlierSolutions(course, record, file, saved.value_or(""));
        workspace.saveRecord(record);
    }
    if (saved) {
        fmt::print("The file as you had it is in {}.\n",
                   workspace.replaceFile(file, contents, "before-reset"));
    } else {
        writeFile(course.work().folder / file, contents);
    }
    fmt::print("work/{} is back as day {} started.\n", file, record.day);
    return 0;
}

}  // namespace course
