#include "course/judge/test_program.hpp"

#include <algorithm>
#include <random>
#include <span>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/judge/runner_report.hpp"

namespace course {
namespace {

constexpr int testMemoryMegabytes = 512;

std::string randomToken() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}", random(), random(), random());
}

Allowance allowanceFor(const TestProgram& program, const RunOptions& options) {
    Allowance allowance{.cpuSeconds = static_cast<int>(options.seconds) + 2,
                        // A sanitizer reserves terabytes of addresses.
                        .memoryMegabytes = program.isSanitized ? 0 : testMemoryMegabytes,
                        .wallSeconds = 60 + 40 * options.seconds,
                        .mayWriteFolder = false,
                        .environment = options.environment};
    allowance.environment.insert(
        {{"MALLOC_ARENA_MAX", "1"},   // each arena would take 64 MB of the limit
         {"MALLOC_PERTURB_", "165"},  // freed memory never looks valid by luck
         {"ASAN_OPTIONS", "detect_leaks=0:abort_on_error=1:symbolize=0:hard_rss_limit_mb=2000"},
         {"UBSAN_OPTIONS", "abort_on_error=1"},
         {"SDL_VIDEODRIVER", "dummy"},
         {"SDL_AUDIODRIVER", "dummy"}});
    return allowance;
}

RawResult crashOf(const LessonTest& test, std::string cause) {
    return {{.test = test, .verdict = Verdict::Crashed, .cause = std::move(cause)}};
}

// A runner that never got going was stopped by one of the submission's global objects, unless the
// machine could not even load it.
std::vector<RawResult> failedToStart(std::span<const LessonTest> tests,
                                     const ProcessResult& process) {
    for (const char* ours : {"bwrap:", "prlimit:", "/usr/bin/env:", "runner:"}) {
        if (process.output.starts_with(ours)) {
            throw Error("the tests could not be started: {}", trim(process.output));
        }
    }
    if (process.timedOut || contains(process.output, "error while loading shared libraries")) {
        throw Error("the tests did not start: {}", trim(process.output.substr(0, 500)));
    }
    std::vector<RawResult> results;
    for (const LessonTest& test : tests) {
        results.push_back(crashOf(test,
                                  "crashed, exited or hung before any test began, in the "
                                  "constructor of a global or static variable"));
    }
    return results;
}

// Starts the runner once. It gives a result for at least the first test.
std::vector<RawResult> launchRunner(const TestProgram& program, std::span<const LessonTest> tests,
                                    const RunOptions& options) {
    const std::string token = randomToken();
    nlohmann::json request{{"token", token},
                           {"seconds", options.seconds},
                           {"output_kept", options.outputKept},
                           {"picture_file", options.pictureFile.string()},
                           {"stop_at_failure", options.stopAtFailure},
                           {"together", options.together}};
    for (const LessonTest& test : tests) {
        request["tests"].push_back(test.name);
    }
    const fs::path requestFile = program.folder->path() / (randomToken() + ".json");
    writeFile(requestFile, request.dump());
    const ProcessResult process = program.sandbox->run(
        {program.file(), requestFile}, program.folder->path(), allowanceFor(program, options));

    const std::vector<nlohmann::json> records = runnerRecords(process.output, token);
    if (records.empty()) {
        return failedToStart(tests, process);
    }
    std::vector<RawResult> results;
    for (std::size_t index = 1; index < records.size() && index <= tests.size(); ++index) {
        results.push_back(interpretRecord(tests[index - 1], records[index], options.seconds));
    }
    if (results.empty() && (process.timedOut || contains(process.output, "runner: "))) {
        throw Error("the tests could not be run; is the machine overloaded? {}",
                    trim(process.output.substr(process.output.rfind('}') + 1, 500)));
    }
    if (results.empty()) {
        results.push_back(crashOf(tests.front(), "crashed, and took the test runner with it"));
    }
    return results;
}

std::optional<std::string> buildErrorsFor(const TestProgram& program, const LessonTest& test) {
    if (!program.engineErrors.empty()) {
        return program.engineErrors;
    }
    const auto errors = program.lessonErrors.find(test.lesson);
    return errors == program.lessonErrors.end() ? std::nullopt : std::optional(errors->second);
}

bool shouldStop(const std::vector<RawResult>& results, const RunOptions& options) {
    const auto timeouts = std::count_if(results.begin(), results.end(), [](const RawResult& raw) {
        return raw.result.verdict == Verdict::TimedOut;
    });
    return (options.stopAtFailure && !results.empty() && !results.back().result.passed()) ||
           (options.mostTimeouts > 0 && timeouts >= options.mostTimeouts);
}

}  // namespace

std::vector<TestResult> TestProgram::run(const std::vector<LessonTest>& tests,
                                         const RunOptions& options) const {
    std::vector<RawResult> raw;
    while (raw.size() < tests.size() && !shouldStop(raw, options)) {
        const auto next = tests.begin() + static_cast<std::ptrdiff_t>(raw.size());
        if (const auto errors = buildErrorsFor(*this, *next)) {
            raw.push_back({{.test = *next, .verdict = Verdict::BuildFailed, .cause = *errors}});
            continue;
        }
        const auto end = std::find_if(next, tests.end(), [&](const LessonTest& test) {
            return lessonErrors.contains(test.lesson);
        });
        for (RawResult& result : launchRunner(*this, {next, end}, options)) {
            raw.push_back(std::move(result));
        }
    }
    if (options.findPlaces) {
        findPlaces(*this, raw);
    }
    std::vector<TestResult> results;
    results.reserve(raw.size());
    for (RawResult& each : raw) {
        results.push_back(std::move(each.result));
    }
    return results;
}

}  // namespace course
