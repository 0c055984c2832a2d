#include <algorithm>
#include <nlohmann/json.hpp>

#include "course/base/build.hpp"
#include "course/base/error.hpp"
#include "course/base/parallel.hpp"
#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/stages/commands.hpp"
#include "course/stages/test_report.hpp"

namespace course {
namespace {

constexpr double suiteTimeLimitSeconds = 1800;

struct Suite {
    std::string name{};
    CommandLine command{};
    std::map<std::string, std::string> environment{};
};

// The tests that Meson knows of, slowest first.
std::vector<Suite> mesonSuites(const Course& course) {
    const fs::path listing = buildFolder(course, Build::Debug) / "meson-info/intro-tests.json";
    std::vector<Suite> suites;
    for (const nlohmann::json& test : nlohmann::json::parse(readFile(listing))) {
        suites.push_back({test.at("name"), test.at("cmd"), test.at("env")});
    }
    return suites;
}

std::vector<Suite> buildStageSuites(const Course& course, const std::vector<Stage>& stages) {
    std::vector<std::string> targets;
    std::vector<Suite> suites;
    for (const Stage& stage : stages) {
        if (stage.isWork()) {
            throw Error("your own engine is tested by `./course check`");
        }
        const std::string tests = "tests/" + stage.name + "-tests";
        targets.insert(targets.end(), {tests, stageTarget(stage)});
        suites.push_back({stage.name, {buildFolder(course, Build::Debug) / tests}});
    }
    ensureBuilt(course, Build::Debug, targets);
    return suites;
}

std::vector<Suite> buildEverySuite(const Course& course) {
    // Meson leaves out whatever lacks a package, and that must not look like a pass.
    ensurePackages(course, {"core", "grading", "testing"});
    reconfigure(course, Build::Debug);
    std::vector<std::string> targets{"meson-test-prereq"};
    for (const Stage& stage : course.stages()) {
        targets.push_back(stageTarget(stage));
    }
    ensureBuilt(course, Build::Debug, targets);

    return mesonSuites(course);
}

// A test tagged [.slow] runs only when it is asked for.
void keepSlowTests(std::vector<Suite>& suites) {
    for (Suite& suite : suites) {
        suite.command.emplace_back("[slow]~[manual]");
    }
    std::erase_if(suites, [](const Suite& suite) {
        CommandLine listing = suite.command;
        listing.emplace_back("--list-tests");
        return contains(runProcess(listing).output, "\n0 matching test cases");
    });
}

std::vector<Suite> chooseSuites(const Course& course, const Arguments& arguments) {
    const bool isEverything = !arguments.has("STAGE");
    std::vector<Suite> suites =
        isEverything ? buildEverySuite(course)
                     : buildStageSuites(course, course.range(arguments.text("STAGE")));
    // An edition has no `final`, and lacks the solutions that `verify` compares.
    const bool isWholeCourse = !course.isEdition();
    if (arguments.has("--slow")) {
        keepSlowTests(suites);
    } else if (isEverything && isWholeCourse) {
        suites.insert(suites.begin(), {"verify", {course.root() / "course", "verify"}});
    }
    return suites;
}

std::string describeOutcome(const Suite& suite, const ProcessResult& result, const Tally& tally) {
    const std::string line =
        fmt::format("{:<20} {:<26} {:5.1f} s", suite.name, tally.text(), result.cpuSeconds);
    if (tally.failed == 0) {
        return styled(Style::Green, "ok    ") + line;
    }
    const std::string cause = result.timedOut      ? "\nIt took too long, and was stopped."
                              : result.signal != 0 ? "\nIt crashed."
                                                   : "";
    return styled(Style::Red, "FAIL  ") + line + "\n" + result.output + cause;
}

Tally runSuites(const Course& course, const std::vector<Suite>& suites) {
    std::vector<Tally> tallies(suites.size());
    Progress progress("Testing", suites.size());
    parallelFor(suites.size(), [&](std::size_t index) {
        const Suite& suite = suites[index];
        const ProcessResult result =
            runProcess(suite.command, {.folder = buildFolder(course, Build::Debug),
                                       .environment = suite.environment,
                                       .mergeErrors = true,
                                       .timeLimitSeconds = suiteTimeLimitSeconds});
        tallies[index] = tallyOf(result);
        progress.printLine(describeOutcome(suite, result, tallies[index]));
        progress.advance(suite.name);
    });

    Tally total;
    for (const Tally& tally : tallies) {
        total.passed += tally.passed;
        total.failed += tally.failed;
    }
    return total;
}

int testStages(const Course& course, const Arguments& arguments) {
    const Tally total = runSuites(course, chooseSuites(course, arguments));
    fmt::print("\n{}\n", total.text());
    return total.failed == 0 ? 0 : 1;
}

}  // namespace

Command testCommand() {
    return {.name = "test",
            .summary = "Test one stage, a range of them, or everything",
            .parameters = {{"[STAGE]", "a day, final, or a range such as 5-9"},
                           {"[--slow]", "run the slow tests instead"}},
            .examples = {"test", "test 9", "test 30-final"},
            .run = testStages,
            .details =
                "Day N runs lessons 1 to N and plays its games. With no stage, the\n"
                "platform, the file readers and this tool are tested too, and `verify` is "
                "run.\nThe times shown are processor time."};
}

}  // namespace course
