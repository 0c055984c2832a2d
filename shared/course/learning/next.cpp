#include <cstdio>

#include "course/base/build.hpp"
#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/check/workspace.hpp"
#include "course/learning/actions.hpp"
#include "course/learning/advance.hpp"
#include "course/learning/briefing.hpp"
#include "course/learning/kept_starter.hpp"
#include "course/learning/workspace.hpp"
#include "course/lessons/starter.hpp"
#include "course/merging/backups.hpp"
#include "course/merging/merge.hpp"

namespace course {
namespace {

std::string labelBefore(int day) {
    return fmt::format("before-day-{}", day);
}

int undoNext(const Course& course, Workspace& workspace) {
    const int day = workspace.record().day;
    const std::optional<fs::path> backup = latestBackup(course.root(), labelBefore(day));
    if (day == workspace.record().firstDay || !backup) {
        throw Error("there is nothing to undo: backups/ has no copy from before day {}", day);
    }
    const std::string undone = workspace.restore(*backup, fmt::format("undone-day-{}", day));
    writeCompileCommands(course);
    fmt::print("work/ is back on day {}, exactly as it was before `next`.\n", day - 1);
    fmt::print("What it held until now is in {}.\n", undone);
    return 0;
}

void requireNextLesson(const Course& course, int day) {
    if (day == lessonDays(course).back() && course.isEdition()) {
        throw Error("day {} is not in this edition; ask your instructor for the next one", day + 1);
    }
    if (day == lessonDays(course).back()) {
        throw Error("day {} is the last lesson; TOPICS.md has a sprint to finish with", day);
    }
}

void requireNoMarkers(const FileSet& yours, const FileSet& base) {
    for (const auto& [path, contents] : yours) {
        if (base.contains(path) && !isBinary(contents) && hasConflictMarkers(contents)) {
            throw Error("work/{} still has a conflict between <<<<<<< and >>>>>>>; settle it first",
                        path);
        }
    }
}

bool checkPasses(const Course& course) {
    std::fflush(stdout);
    const fs::path tool = buildFolder(course, Build::Debug) / "shared/course/course";
    return runProcess({tool, "check"}, {.capture = false}).succeeded();
}

// A game counts as one thing, however many files it has.
void printArrivals(const char* title, const std::vector<std::string>& paths) {
    std::vector<std::string> names;
    for (const std::string& path : paths) {
        const std::string name = gameOf(path) ? "games/" + gameOf(path).value_or("") : path;
        if (names.empty() || names.back() != name) {
            names.push_back(name);
        }
    }
    if (!names.empty()) {
        fmt::print("{}", wrapWords(join(names, ", "), fmt::format("  {:<9}", title),
                                   std::string(11, ' ')));
    }
}

void printChanges(const FileSet& before, const FileSet& after) {
    std::vector<std::string> added;
    std::vector<std::string> changed;
    std::vector<std::string> removed;
    for (const auto& [path, contents] : after) {
        const std::optional<std::string> game = gameOf(path);
        const std::string place = game ? "games/" + *game + "/" : path;
        const auto first = before.lower_bound(place);
        if (first == before.end() || !first->first.starts_with(place)) {
            added.push_back(path);
        } else if (contentsOf(before, path) != contents) {
            changed.push_back(path);
        }
    }
    for (const auto& [path, contents] : before) {
        if (!after.contains(path) && !gameOf(path)) {
            removed.push_back(path);
        }
    }
    printArrivals("New", added);
    printArrivals("Changed", changed);
    printArrivals("Removed", removed);
}

void printSprint(const Course& course, int finishedDay) {
    const fs::path topics = course.root() / "TOPICS.md";
    for (const std::string& line : splitLines(fs::exists(topics) ? readFile(topics) : "")) {
        if (line.starts_with(fmt::format("### Sprint after day {}:", finishedDay))) {
            fmt::print("\nTOPICS.md now sets a sprint for a game of your own:{}.\n",
                       line.substr(line.find(':') + 1));
        }
    }
}

int moveOn(const Course& course, Workspace& workspace, const WorkRecord& record) {
    const Lesson lesson = readLesson(course, record.day + 1);
    const FileSet starter = starterFiles(course, lesson.day);
    const FileSet yours = workspace.files();
    const Advance advance =
        advanceWork(course, record, keptStarter(course, record.day).given, yours, starter);

    FileSet files = advance.files;
    files[keptStarterName] = packStarter(lesson.day, starter, advance.files);
    files[std::string(WorkRecord::fileName)] = formatWorkRecord(advance.record);
    const std::string backup = workspace.replaceEverything(files, labelBefore(lesson.day));
    writeCompileCommands(course);

    printLessonTitle(lesson);
    printChanges(yours, advance.files);
    for (const std::string& note : advance.notes) {
        fmt::print("{}\n", note);
    }
    fmt::print("Day {} is backed up in {}; ./course next --undo goes back.\n", record.day, backup);
    printSprint(course, record.day);
    printBriefing(course, lesson);
    for (const std::string& conflict : advance.conflicts) {
        fmt::print("\n{}", styled(Style::Yellow, wrapWords(conflict, "First: ", "  ")));
    }
    return advance.conflicts.empty() ? 0 : 1;
}

}  // namespace

int nextLesson(const Course& course, const Arguments& arguments) {
    Workspace workspace(course);
    if (arguments.has("--undo")) {
        return undoNext(course, workspace);
    }
    WorkRecord record = workspace.record();
    requireNextLesson(course, lessonDay(course, std::to_string(record.day)));
    requireNoMarkers(workspace.files(), keptStarter(course, record.day).given);
    if (arguments.has("--yes")) {
        return moveOn(course, workspace, record);
    }
    if (checkPasses(course)) {
        record.passedThrough = record.day;
    } else if (!confirm("\nLater lessons build on this one. Move on although tests fail?")) {
        fmt::print("\nStaying on day {}. To move on anyway: ./course next --yes\n", record.day);
        return 1;
    }
    fmt::print("\n");
    return moveOn(course, workspace, record);
}

}  // namespace course
