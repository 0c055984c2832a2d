#include <optional>

#include "course/authoring/actions.hpp"
#include "course/authoring/fix.hpp"
#include "course/authoring/history.hpp"
#include "course/authoring/scope.hpp"
#include "course/authoring/tables.hpp"
#include "course/base/error.hpp"
#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/merging/merge.hpp"
#include "course/merging/packed_files.hpp"

namespace course {
namespace {

// How far a carry has come. At a conflict it is saved, to go on from.
struct Carry {
    std::string day{};       // that was fixed
    std::string revision{};  // from before the fix
    std::string reached{};   // the last stage that has the fix
    Fix fix{};
    std::map<std::string, std::string> conflicts{};
};

fs::path stoppedCarryFile(const Course& course) {
    return course.root() / ".carry.cbor";
}

void saveCarry(const Course& course, const Carry& carry) {
    const FileSet about{
        {"day", carry.day}, {"revision", carry.revision}, {"reached", carry.reached}};
    writeFile(stoppedCarryFile(course), packFiles({{"about", about},
                                                   {"before", carry.fix.before},
                                                   {"after", carry.fix.after},
                                                   {"conflicts", carry.conflicts}}));
}

Carry beginCarry(const Stage& day, const std::string& revision) {
    const Fix fix = fixBetween(committedStageFiles(day, revision), stageFiles(day));
    if (fix.paths().empty()) {
        throw Error(
            "{} is the same as in {}, so there is nothing to carry; if the fix is "
            "committed, name the commit before it with --base",
            day.name, revision);
    }
    return {day.name, revision, day.name, fix};
}

// What the maintainer made of the conflicts is what goes on to the next stage.
Carry resumeCarry(const Course& course, const Stage& day) {
    PackedFiles saved = unpackFiles(stoppedCarryFile(course));
    FileSet& about = saved["about"];
    Carry carry{
        about["day"], about["revision"], about["reached"], {saved["before"], saved["after"]}};
    if (carry.day != day.name) {
        throw Error(
            "the carry of {0} is unfinished; go on with ./course carry {0}, or add --abandon",
            carry.day);
    }
    for (const auto& [path, advice] : saved["conflicts"]) {
        const fs::path file = course.stage(carry.reached).folder / path;
        carry.fix.after.erase(path);
        if (fs::exists(file) && hasConflictMarkers(carry.fix.after[path] = readFile(file))) {
            throw Error("{} still has conflict markers; settle them first", course.display(file));
        }
    }
    return carry;
}

void applyStep(const Stage& stage, const CarryStep& step) {
    writeFileSet(stage.folder, step.change.after);
    const std::set<std::string> paths = step.change.paths();
    for (const std::string& path : paths) {
        if (!step.change.after.contains(path)) {
            removeFileAndEmptyFolders(stage.folder, path);
        }
    }
    if (!paths.empty()) {
        fmt::print("{}  {}\n", stage.name, join({paths.begin(), paths.end()}, ", "));
    }
    for (const std::string& note : step.notes) {
        fmt::print("       {}\n", styled(Style::Yellow, note));
    }
}

// Returns false if it stopped at a conflict.
bool carryOnward(const Course& course, Carry carry) {
    const int reached = course.stage(carry.reached).day;
    for (const Stage& stage : course.stages()) {
        if (stage.day <= reached) {
            continue;
        }
        const CarryStep step = carryInto(stage, fixBetween(carry.fix.before, carry.fix.after), [&] {
            return committedStageFiles(stage, carry.revision);
        });
        applyStep(stage, step);
        carry = {carry.day, carry.revision, stage.name, step.onward, step.conflicts};
        saveCarry(course, carry);
        for (const auto& [path, advice] : step.conflicts) {
            fmt::print("{} {} {}\n", styled(Style::Red, "Conflict:"),
                       course.display(stage.folder / path), advice);
        }
        if (!step.conflicts.empty()) {
            return false;
        }
    }
    fs::remove(stoppedCarryFile(course));
    return true;
}

}  // namespace

int carryFix(const Course& course, const Arguments& arguments) {
    requireWholeCourse(course, "carry");
    const Stage day = course.day(arguments.text("DAY"));
    if (arguments.has("--abandon")) {
        const bool wasUnfinished = fs::remove(stoppedCarryFile(course));
        fmt::print("{}\n", wasUnfinished ? "Abandoned. The files stay as they are; see git status."
                                         : "No carry is unfinished.");
        return 0;
    }
    const Carry carry = fs::exists(stoppedCarryFile(course))
                            ? resumeCarry(course, day)
                            : beginCarry(day, arguments.text("--base", "HEAD"));
    if (!carryOnward(course, carry)) {
        fmt::print("Then go on with ./course carry {}\n", day.day);
        return 1;
    }
    refreshTables(course, course.range(day.name + "-final"));
    fmt::print("The fix has reached final. Now run ./course test\n");
    return 0;
}

}  // namespace course
