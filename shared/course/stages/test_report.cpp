#include "course/stages/test_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "course/base/text.hpp"

namespace course {
namespace {

// The number just before `word`, as in "3 failed".
std::optional<int> numberBefore(const std::string& line, const std::string& word) {
    const std::size_t end = line.find(" " + word);
    if (end == std::string::npos) {
        return std::nullopt;
    }
    return parseInteger(split(line.substr(0, end), ' ').back());
}

std::optional<Tally> readSummary(const std::string& line) {
    if (line.starts_with("All tests passed (")) {
        return Tally{.passed = numberBefore(line, "test case").value_or(0)};
    }
    const Tally tally{numberBefore(line, "passed").value_or(0),
                      numberBefore(line, "failed").value_or(0)};
    if (line.starts_with("test cases:") || line == tally.text()) {
        return tally;
    }
    return std::nullopt;
}

}  // namespace

std::string Tally::text() const {
    return fmt::format("{} passed, {} failed", passed, failed);
}

Tally tallyOf(const ProcessResult& result) {
    Tally tally;
    for (const std::string& line : splitLines(result.output)) {
        tally = readSummary(line).value_or(tally);
    }
    if (!result.succeeded() || tally.passed == 0) {
        tally.failed = std::max(tally.failed, 1);
    }
    return tally;
}

}  // namespace course
