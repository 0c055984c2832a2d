#include "course/judge/runner_report.hpp"

#include <fmt/format.h>

#include <csignal>

#include "course/base/text.hpp"
#include "course/judge/diagnostics.hpp"

namespace course {
namespace {

std::string describeSignal(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return "crashed: it used a null or dangling pointer, or recursed without end";
        case SIGFPE:
            return "crashed: it divided an integer by zero";
        case SIGILL:
        case SIGTRAP:
            return "crashed: it probably reached the end of a function without returning a value";
        case SIGABRT:
            return "crashed: the program aborted";
        case SIGXFSZ:
            return "crashed: it wrote too large a file";
        default:
            return fmt::format("crashed: it was killed by signal {}", signal);
    }
}

// The library's and our own last words say more than the signal does.
std::string describeCrash(const nlohmann::json& record, const std::string& output) {
    for (const std::string& line : splitLines(output)) {
        if (line.ends_with(neverDefined)) {
            return line;
        }
        if (const std::size_t at = line.find("Assertion "); at != std::string::npos) {
            const bool isIndex =
                contains(line, "__n < this->size()") || contains(line, "__idx < size()");
            return "crashed: " + (isIndex ? "an index is out of range" : line.substr(at));
        }
    }
    const int signal = record.at("signal");
    return signal != 0 ? describeSignal(signal)
                       : fmt::format("ended the program with exit({}) before the test was over",
                                     record.at("exit_code").get<int>());
}

std::string describeTimeout(const nlohmann::json& record, double seconds) {
    constexpr std::size_t flood = 1U << 20U;
    if (record.at("slept")) {
        return fmt::format("was stopped after waiting for {} s", seconds);
    }
    return fmt::format(
        "was stopped after {} s, {}", seconds,
        record.at("output_size") > flood ? "printing without end" : "probably in an endless loop");
}

void readFailure(const nlohmann::json& failure, TestResult& result) {
    result.cause = failure.at("exception");
    if (result.cause.ends_with("std::bad_alloc")) {
        result.cause = "ran out of memory";
    }
    result.expression = failure.at("expression");
    result.values = failure.at("values");
    result.notes = failure.at("notes");
    const std::string file = fs::path(failure.at("file").get<std::string>()).lexically_normal();
    if (file.starts_with("lessons/")) {
        result.testLine = fmt::format("{}:{}", file, failure.at("line").get<int>());
    }
}

// addr2line prints a function's name, and then "./engine/vector2.cpp:12 (discriminator 1)".
std::optional<Place> placeInSubmission(const std::string& function, const std::string& location) {
    const std::size_t colon = location.rfind(':');
    const std::string file = fs::path(location.substr(0, colon)).lexically_normal();
    const std::string name = shortFunctionName(function);
    if (file.starts_with("engine/") || file.starts_with("games/")) {
        const std::string line = split(location.substr(colon + 1), ' ').front();
        return Place{name, file, parseInteger(line).value_or(0)};
    }
    // A template that was compiled with the tests has no lines.
    if (function.starts_with("_ZN6engine") || function.starts_with("_ZNK6engine")) {
        return Place{.function = name};
    }
    return std::nullopt;
}

}  // namespace

std::vector<nlohmann::json> runnerRecords(const std::string& output, const std::string& token) {
    std::vector<nlohmann::json> records;
    for (std::size_t at = output.find(token); at != std::string::npos;
         at = output.find(token, at)) {
        at += token.size();
        auto record =
            nlohmann::json::parse(output.substr(at, output.find('\n', at) - at), nullptr, false);
        if (record.is_object()) {
            records.push_back(std::move(record));
        }
    }
    return records;
}

RawResult interpretRecord(const LessonTest& test, const nlohmann::json& record, double seconds) {
    if (record.at("event") == "unknown") {
        return {{.test = test,
                 .verdict = Verdict::BuildFailed,
                 .cause = "the test is not in the compiled program"}};
    }
    if (record.at("event") == "passed") {
        return {{.test = test}};
    }
    TestResult result{.test = test, .output = record.at("output")};
    const std::string failure = record.at("failure");
    if (const auto details = nlohmann::json::parse(failure, nullptr, false); details.is_object()) {
        readFailure(details, result);
    }
    if (record.at("timed_out")) {
        result.verdict = Verdict::TimedOut;
        result.cause = describeTimeout(record, seconds);
    } else if (!record.at("finished")) {
        result.verdict = Verdict::Crashed;
        result.cause = describeCrash(record, result.output);
    } else if (!failure.empty()) {
        result.verdict = Verdict::Failed;
    } else if (record.at("assertions") == 0) {
        result.verdict = Verdict::Failed;
        result.cause = "the test checked nothing";
    }
    return {std::move(result), record.at("stack")};
}

void findPlaces(const TestProgram& program, std::vector<RawResult>& results) {
    std::map<std::uint64_t, std::optional<Place>> places;
    for (const RawResult& raw : results) {
        for (const std::uint64_t address : raw.addresses) {
            places.emplace(address, std::nullopt);
        }
    }
    if (places.empty()) {
        return;
    }
    CommandLine command{"addr2line", "-f", "-e", program.file()};
    for (const auto& [address, place] : places) {
        // A return address is just past the call.
        command.push_back(fmt::format("{:x}", address - 1));
    }
    const std::vector<std::string> lines = splitLines(program.sandbox
                                                          ->run(command, program.folder->path(),
                                                                {.cpuSeconds = 20,
                                                                 .memoryMegabytes = 1024,
                                                                 .wallSeconds = 300,
                                                                 .mayWriteFolder = false})
                                                          .output);
    if (lines.size() != 2 * places.size()) {
        return;
    }
    std::size_t line = 0;
    for (auto& [address, place] : places) {
        place = placeInSubmission(lines[line], lines[line + 1]);
        if (place && program.filesWithoutLines.contains(place->file)) {
            place = Place{.function = place->function};
        }
        line += 2;
    }
    for (RawResult& raw : results) {
        for (const std::uint64_t address : raw.addresses) {
            if (const std::optional<Place>& place = places.at(address)) {
                raw.result.stack.push_back(*place);
            }
        }
    }
}

}  // namespace course
