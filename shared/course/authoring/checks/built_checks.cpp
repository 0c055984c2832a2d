#include "course/authoring/checks/built_checks.hpp"

#include <fmt/format.h>

#include "course/authoring/commands.hpp"
#include "course/authoring/screenshots.hpp"
#include "course/base/build.hpp"
#include "course/base/text.hpp"
#include "course/lessons/starter.hpp"

namespace course {
namespace {

std::string testsTarget(const Stage& day) {
    return "tests/" + day.name + "-tests";
}

// Ninja writes a program again whenever anything in it changes, so there is no need to read it.
std::string versionOf(const Course& course, const std::string& target) {
    const fs::path program = buildFolder(course, Build::Debug) / target;
    return fmt::format("{} {} {}", target, fs::file_size(program),
                       fs::last_write_time(program).time_since_epoch().count());
}

std::string starterFault(int day, const TestResult& result) {
    if (result.test.lesson < day) {
        return result.passed()
                   ? ""
                   : fmt::format("breaks lesson {}'s test \"{}\":\n{}", result.test.lesson,
                                 result.test.name, result.message());
    }
    if (result.verdict == Verdict::TimedOut) {
        return fmt::format("hangs in the test \"{}\"", result.test.name);
    }
    if (result.passed() && result.test.points > 0) {
        return fmt::format(
            "already passes the scored test \"{}\"; make that assert something "
            "which a stub cannot do, or take away its points",
            result.test.name);
    }
    return "";
}

}  // namespace

Problems judgeStarterResults(int day, const std::vector<TestResult>& results) {
    Problems problems;
    for (const TestResult& result : results) {
        if (result.verdict == Verdict::BuildFailed) {
            return {"the starter does not compile:\n" + trim(result.message())};
        }
        if (const std::string fault = starterFault(day, result); !fault.empty()) {
            problems.push_back("the starter " + trim(fault));
        }
    }
    return problems;
}

BuiltChecks::BuiltChecks(const Course& course, const std::vector<Stage>& stages)
    : course_(course), judge_(course, 1) {
    std::vector<std::string> targets;
    for (const Stage& stage : stages) {
        if (stage.isDay()) {
            targets.insert(targets.end(), {testsTarget(stage), stageTarget(stage)});
        }
    }
    ensureBuilt(course, Build::Debug, targets);
    commonInputs_.add(versionOf(course, authoringProgram))
        .add(readFileSet(course.root(), "shared/assets"));
}

Problems BuiltChecks::checkStarter(const Stage& day) const {
    const FileSet starter = starterFiles(course_, day.day);
    return unlessPassedBefore(testsTarget(day), starter, [&] {
        const TemporaryFolder folder;
        writeFileSet(folder.path(), starter);
        return judgeStarterResults(day.day, judge_.runStarter(folder.path(), day));
    });
}

Problems BuiltChecks::checkScreenshot(const Stage& day) const {
    return unlessPassedBefore(stageTarget(day), readFileSet(day.folder), [&] {
        const fs::path picture = course_.buildFolder() / "screenshots" / (day.name + ".png");
        fs::create_directories(picture.parent_path());
        drawScreenshot(course_, day, picture);
        if (screenshotMatches(day, picture)) {
            return Problems();
        }
        return Problems{fmt::format("{} is not what the game draws now, {}; ./course refresh {}",
                                    course_.display(day.folder / "screenshot.png"),
                                    course_.display(picture), day.day)};
    });
}

Problems BuiltChecks::unlessPassedBefore(const std::string& target, const FileSet& inputs,
                                         const std::function<Problems()>& check) const {
    const fs::path pass = course_.buildFolder() / "verified" /
                          Digest(commonInputs_).add(versionOf(course_, target)).add(inputs).hex();
    if (fs::exists(pass)) {
        return {};
    }
    Problems problems = check();
    if (problems.empty()) {
        writeFile(pass, "");
    }
    return problems;
}

}  // namespace course
