// Runs the tests named in a request, in other processes, and prints a line of JSON as each
// ends. shared/course/judge/test_program.cpp writes the one and reads the other.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "harness/one_test.hpp"
#include "harness/runner/isolated_test.hpp"

namespace harness {
namespace {

using nlohmann::json;

// The token tells our lines from whatever the code under test prints before `main`.
void printRecord(const std::string& token, const json& record) {
    std::cout << '\n'
              << token << record.dump(-1, ' ', false, json::error_handler_t::replace) << std::endl;
}

json describeRun(IsolatedRun run, const TestLimits& limits) {
    Outcome& outcome = run.outcome;
    outcome.firstFailure.back() = '\0';
    std::vector<std::uintptr_t> stack;
    for (int index = 0; index < std::min<int>(outcome.stackSize, outcome.stack.size()); ++index) {
        stack.push_back(reinterpret_cast<std::uintptr_t>(outcome.stack[index]));
    }
    const int signal = WIFSIGNALED(run.status) ? WTERMSIG(run.status) : 0;
    const bool computedTooLong = signal == SIGPROF || run.cpuSeconds > limits.seconds;
    return {{"event", "end"},
            {"finished", outcome.finished},
            {"assertions", outcome.assertionsPassed},
            {"failure", outcome.firstFailure.data()},
            {"stack", stack},
            {"signal", signal},
            {"exit_code", WIFEXITED(run.status) ? WEXITSTATUS(run.status) : 0},
            {"timed_out", !outcome.finished && (run.slept || computedTooLong)},
            {"slept", run.slept},
            {"output", run.output},
            {"output_size", run.outputSize}};
}

// A machine short of memory kills processes that have done no wrong, so they get a second chance.
json runTest(std::size_t index, const TestLimits& limits) {
    const json record = describeRun(runIsolated({&index, 1}, limits), limits);
    const bool wasKilled = record.at("signal") == SIGKILL && !record.at("timed_out");
    return wasKilled ? describeRun(runIsolated({&index, 1}, limits), limits) : record;
}

// How many of these pass in a row in one process. The limit is short, because whichever test meets
// it is given its full time afterwards.
std::size_t countPassingTogether(std::span<const std::size_t> indices, std::size_t testCount,
                                 const TestLimits& limits) {
    const std::span known(indices.begin(), std::find(indices.begin(), indices.end(), testCount));
    const IsolatedRun run = runIsolated(known, {.seconds = std::min(limits.seconds, 0.5)});
    return std::min(run.outcome.testsPassed, known.size());
}

// The low limit that we started with was for an endless loop before `main`.
void liftProcessorLimit() {
    rlimit limit{};
    getrlimit(RLIMIT_CPU, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_CPU, &limit);
}

void serve(const json& request) {
    const std::string token = request.at("token");
    const TestLimits limits{request.at("seconds"), request.at("output_kept"),
                            request.at("picture_file")};
    const std::vector<std::string> names = testNames();
    printRecord(token, {{"event", "ready"}});
    std::vector<std::size_t> indices;
    for (const std::string name : request.at("tests")) {
        indices.push_back(std::find(names.begin(), names.end(), name) - names.begin());
    }
    for (std::span rest(indices); !rest.empty(); rest = rest.subspan(1)) {
        const std::size_t passed =
            request.at("together") ? countPassingTogether(rest, names.size(), limits) : 0;
        for (std::size_t count = 0; count < passed; ++count) {
            printRecord(token, {{"event", "passed"}});
        }
        rest = rest.subspan(passed);
        if (rest.empty()) {
            return;
        }
        if (rest.front() == names.size()) {
            printRecord(token, {{"event", "unknown"}});
            continue;
        }
        const json record = runTest(rest.front(), limits);
        printRecord(token, record);
        // What ran out of time may have left a mess, so the judge starts us afresh.
        const bool failed =
            !record.at("finished").get<bool>() || !record.at("failure").get<std::string>().empty();
        if (record.at("timed_out") || (failed && request.at("stop_at_failure"))) {
            return;
        }
    }
}

}  // namespace
}  // namespace harness

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "This program is run by `./course check` and `./course grade`.\n";
        return 2;
    }
    harness::liftProcessorLimit();
    harness::prepareForStacks();
    try {
        harness::serve(nlohmann::json::parse(std::ifstream(argv[1])));
    } catch (const std::exception& error) {
        std::cerr << "runner: " << error.what() << std::endl;
        _exit(2);
    }
    // The destructors of the submission's globals are no part of any test.
    _exit(0);
}
