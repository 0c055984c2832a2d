#include "course/check/tutor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/check/workspace.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

int lineAt(const std::string& source, std::size_t offset) {
    return 1 + static_cast<int>(std::count(source.data(), source.data() + offset, '\n'));
}

bool covers(const std::string& source, const Function& function, int line) {
    return lineAt(source, function.begin) <= line && line <= lineAt(source, function.end);
}

std::string checklistLine(const LessonTest& test, const TestResult* result) {
    if (result == nullptr) {
        return styled(Style::Dim, "· " + test.name + " (not run)");
    }
    if (result->passed()) {
        return styled(Style::Green, "✓") + " " + test.name;
    }
    const std::string how = replaceAll(verdictName(result->verdict), "_", " ");
    return styled(Style::Red, "✗") + " " + test.name +
           (result->verdict == Verdict::Failed ? "" : styled(Style::Red, " (" + how + ")"));
}

std::string firstLines(const std::string& text, std::size_t count) {
    constexpr std::size_t longestLine = 120;
    std::vector<std::string> lines = splitLines(trim(text));
    if (lines.size() > count) {
        lines.resize(count);
        lines.emplace_back("...");
    }
    for (std::string& line : lines) {
        line.resize(std::min(line.size(), longestLine));
    }
    return join(lines, "\n");
}

}  // namespace

void printField(std::string_view label, const std::string& text) {
    for (const std::string& line : splitLines(text)) {
        fmt::print("  {} {}\n", styled(Style::Cyan, fmt::format("{:<10}", label)), line);
        label = "";
    }
}

void printChecklist(const std::vector<LessonTest>& tests, const std::vector<TestResult>& results) {
    for (std::size_t index = 0; index < tests.size(); ++index) {
        fmt::print("  {}\n",
                   checklistLine(tests[index], index < results.size() ? &results[index] : nullptr));
    }
}

void printEarlierLessons(const std::vector<TestResult>& results, int today) {
    std::map<int, std::vector<const TestResult*>> broken;
    for (const TestResult& result : results) {
        if (!result.passed()) {
            broken[result.test.lesson].push_back(&result);
        }
    }
    if (broken.empty() && !results.empty()) {
        fmt::print("\n  {} {}\n", styled(Style::Green, "✓"),
                   today == 2 ? "Lesson 1 still passes"
                              : fmt::format("Lessons 1 to {} still pass", today - 1));
    }
    for (const auto& [lesson, failures] : broken) {
        fmt::print("{}  {} Lesson {} is broken: {}{}\n",
                   lesson == broken.begin()->first ? "\n" : "", styled(Style::Red, "✗"), lesson,
                   failures.front()->test.name,
                   failures.size() > 1 ? fmt::format(" (and {} more)", failures.size() - 1) : "");
    }
}

Tutor::Tutor(const Course& course, int day, const FileSet& sources)
    : sources_(sources), exercises_(standingExercises(lessonsThrough(course, day))) {}

bool Tutor::isLearnersOwn(const Place& place) const {
    return std::any_of(exercises_.begin(), exercises_.end(), [&](const Exercise& exercise) {
        if (exercise.file != place.file || !sources_.contains(place.file)) {
            return false;
        }
        const std::string& source = sources_.at(place.file);
        const std::optional<Function> function = exercise.findIn(source);
        return function && covers(source, *function, place.line);
    });
}

// 2 if the function there has a `while`, 1 if it has only a `for`, and 0 if it has no loop.
int Tutor::loopRisk(const Place& place) const {
    const std::string source = contentsOf(sources_, place.file).value_or("");
    int risk = 0;
    for (const Function& function : findFunctions(source)) {
        if (covers(source, function, place.line)) {
            for (const Token& token : codeTokens(function.bodyIn(source))) {
                risk = std::max(risk, token.text == "while" ? 2 : token.text == "for" ? 1 : 0);
            }
        }
    }
    return risk;
}

// The innermost frame is often a small helper in a header, and innocent.
const Place* Tutor::placeToShow(const std::vector<Place>& stack, bool wantsLoop) const {
    const auto interest = [&](const Place& place) {
        const int risk = wantsLoop ? loopRisk(place) : 0;
        const bool isOwn = isLearnersOwn(place);
        return std::tuple(risk > 0 && isOwn, risk, isOwn || place.file.ends_with(".cpp"),
                          !place.file.empty());
    };
    const auto best =
        std::max_element(stack.begin(), stack.end(),
                         [&](const Place& a, const Place& b) { return interest(a) < interest(b); });
    return best == stack.end() ? nullptr : &*best;
}

void Tutor::printPlace(std::string_view label, const std::vector<Place>& stack,
                       bool wantsLoop) const {
    const Place* place = placeToShow(stack, wantsLoop);
    if (place == nullptr) {
        return;
    }
    const auto describe = [](const Place& each) {
        return each.file.empty()
                   ? each.function
                   : fmt::format("work/{}:{}, in {}", each.file, each.line, each.function);
    };
    std::vector<std::string> text{describe(*place)};
    const std::vector<std::string> lines =
        splitLines(contentsOf(sources_, place->file).value_or(""));
    if (place->line >= 1 && static_cast<std::size_t>(place->line) <= lines.size()) {
        text.push_back("    " + styled(Style::Bold, trim(lines[place->line - 1])));
    }
    constexpr std::size_t mostLines = 5;
    for (const Place* caller = place + 1; caller < stack.data() + stack.size(); ++caller) {
        if (text.size() < mostLines && caller->function != caller[-1].function) {
            text.push_back("called from " + describe(*caller));
        }
    }
    printField(label, join(text, "\n"));
}

void Tutor::printFunctions(const LessonTest& test) const {
    std::vector<std::string> lines;
    for (const std::string& name : test.functions) {
        const auto exercise =
            std::find_if(exercises_.rbegin(), exercises_.rend(),
                         [&](const Exercise& each) { return each.answersTo(name); });
        if (exercise == exercises_.rend()) {
            lines.push_back(name);
            continue;
        }
        const std::string source = contentsOf(sources_, exercise->file).value_or("");
        const std::optional<Function> function = exercise->findIn(source);
        lines.push_back(
            fmt::format("{} in work/{}{}", exercise->name, exercise->file,
                        function ? fmt::format(":{}", lineAt(source, function->begin)) : ""));
    }
    printField("Look at", join(lines, "\n"));
}

void Tutor::explain(const TestResult& failure, const std::vector<Place>& destroyedAt) const {
    fmt::print("\n{} {}\n", styled(Style::Bold, "First failure:"), failure.test.name);
    if (failure.verdict == Verdict::BuildFailed) {
        fmt::print(
            "Lesson {}'s tests do not compile with your engine. Has a name or a signature "
            "changed?\n\n{}\n",
            failure.test.lesson, withWorkPaths(failure.cause));
        return;
    }
    printField("Expected", join(failure.notes, "\n"));
    printField(failure.notes.empty() ? "Expected" : "Check", failure.expression);
    printField("But got", failure.values);
    printField("Your code", failure.cause);
    printPlace("At", failure.stack, failure.verdict == Verdict::TimedOut);
    printPlace("Destroyed", destroyedAt, false);
    printField("Printed", firstLines(failure.output, 8));
    printFunctions(failure.test);
    printField("The test",
               "tests/" + (failure.testLine.empty() ? failure.test.place : failure.testLine));
}

}  // namespace course
