#include "course/base/build.hpp"
#include "course/base/process.hpp"
#include "course/stages/commands.hpp"

namespace course {
namespace {

int runBenchmarks(const Course& course, const Arguments& arguments) {
    // An edition has no `final` to measure, and this says so.
    course.stage("final");
    ensurePackages(course, {"bench", "testing"});
    CommandLine command{builtFile(course, Build::Release, "tests/bench/bench")};
    command.insert(command.end(), arguments.words.begin(), arguments.words.end());
    replaceProcess(command);
}

}  // namespace

Command benchCommand() {
    return {.name = "bench",
            .summary = "Time the engine and the tool, side by side with their peers",
            .parameters = {{"[--only NAME...]", "run only this row"},
                           {"[--list]", "name the rows"},
                           {"[--json]", "print the results as JSON"}},
            .examples = {"bench", "bench --only swarm-10000", "bench --json"},
            .run = runBenchmarks,
            .details = "A row's ratio is the peer's time over ours, so more is better.",
            .passesWordsOn = true};
}

}  // namespace course
