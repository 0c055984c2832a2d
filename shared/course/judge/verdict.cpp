#include "course/judge/verdict.hpp"

#include <fmt/format.h>

#include "course/base/text.hpp"

namespace course {

std::string verdictName(Verdict verdict) {
    switch (verdict) {
        case Verdict::Passed:
            return "passed";
        case Verdict::Failed:
            return "failed";
        case Verdict::Crashed:
            return "crashed";
        case Verdict::TimedOut:
            return "timed_out";
        case Verdict::BuildFailed:
            break;
    }
    return "build_failed";
}

std::string Place::text() const {
    return file.empty() ? function : fmt::format("{} ({}:{})", function, file, line);
}

std::string TestResult::message() const {
    constexpr std::size_t mostPlaces = 3;
    std::vector<std::string> lines;
    if (!cause.empty()) {
        lines.push_back(cause);
    }
    for (std::size_t index = 0; index < std::min(stack.size(), mostPlaces); ++index) {
        lines.push_back((index == 0 ? "in " : "called from ") + stack[index].text());
    }
    lines.insert(lines.end(), notes.begin(), notes.end());
    if (!expression.empty()) {
        lines.push_back("expected: " + expression);
    }
    if (!values.empty()) {
        lines.push_back("but got: " + values);
    }
    return join(lines, "\n");
}

}  // namespace course
