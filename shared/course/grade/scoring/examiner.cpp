#include "course/grade/scoring/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/base/text.hpp"
#include "course/judge/digest.hpp"

namespace course {
namespace {

// An address differs from run to run, and two runs must give equal results. Pointers are shown in
// hexadecimal, and a thread's id as 15 digits.
std::string withoutAddresses(const std::string& text) {
    std::vector<std::string> words = split(text, ' ');
    for (std::string& word : words) {
        const std::size_t length =
            std::min(word.find_first_not_of("0123456789abcdefx"), word.size());
        if ((word.starts_with("0x") && length > 12) || (word.starts_with('1') && length == 15)) {
            word.replace(0, length, "(an address)");
        }
    }
    return join(words, " ");
}

std::string steadyMessage(TestResult result) {
    // So does where a loop happens to be stopped, and whether its stack can be read from there.
    if (result.verdict == Verdict::TimedOut) {
        result.stack.clear();
    }
    // And the call on which a recursion runs out of stack.
    constexpr int fewestOfARecursion = 6;
    std::map<std::string, int> visits;
    std::set<std::string> recursive;
    for (const Place& place : result.stack) {
        if (++visits[place.function] == fewestOfARecursion) {
            recursive.insert(place.function);
        }
    }
    if (!recursive.empty()) {
        result.stack = {{.function = *recursive.begin() + ", which calls itself"}};
    }
    return printable(withoutAddresses(result.message()));
}

std::string firstError(const std::string& errors) {
    const std::vector<std::string> lines = splitLines(errors);
    const auto error = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
        return contains(line, "error");
    });
    return error != lines.end() ? *error : lines.at(0);
}

// The compiler's errors are given in full once, and after that only by their first line.
void addGraded(std::vector<GradedTest>& graded, const std::vector<TestResult>& results,
               bool hidden) {
    const TestResult* previous = nullptr;
    for (const TestResult& result : results) {
        const bool repeats = result.verdict == Verdict::BuildFailed && previous != nullptr &&
                             previous->cause == result.cause;
        graded.push_back({result.test.lesson, printable(result.test.name),
                          verdictName(result.verdict),
                          repeats ? printable(firstError(result.cause)) : steadyMessage(result),
                          result.test.points, hidden});
        previous = &result;
    }
}

void keepFirstFailureOfEachLesson(std::vector<TestResult>& results) {
    std::set<int> lessons;
    std::erase_if(results, [&](const TestResult& result) {
        return result.passed() || !lessons.insert(result.test.lesson).second;
    });
}

std::vector<LessonTest> testsWhere(const Assignment& assignment, const std::vector<TestFile>& files,
                                   bool scored) {
    std::vector<LessonTest> tests = testsIn(files);
    std::erase_if(tests,
                  [&](const LessonTest& test) { return assignment.scores(test.lesson) != scored; });
    return tests;
}

}  // namespace

Examiner::Examiner(const Course& course, const Assignment& assignment, const Judge& judge,
                   fs::path store)
    : course_(course),
      assignment_(assignment),
      judge_(judge),
      store_(std::move(store)),
      days_(lessonDays(course)) {}

const FileSet& Examiner::baseline(int day) const {
    day = std::find(days_.begin(), days_.end(), day) != days_.end() ? day : assignment_.lastDay;
    const std::lock_guard lock(reading_);
    if (!baselines_.contains(day)) {
        std::set<std::string> games = gamesTestedBy(assignment_.tests);
        games.merge(gamesTestedBy(assignment_.hiddenTests));
        baselines_[day] = readBaseline(readLesson(course_, day), games);
    }
    return baselines_.at(day);
}

// What a student has not touched is compiled once for the whole class. A header that has more
// than new helpers leaves nothing to share, and then one unit is quickest.
Submission Examiner::arrange(const FileSet& sources, int day,
                             const std::vector<TestFile>& files) const {
    const FileSet& ours = baseline(day);
    Submission submission{.sources = sources,
                          .changing = filesDiffering(sources, ours),
                          .plainHeaders = judge_.plainHeaders(sources, ours, files)};
    for (const std::string& file : submission.changing) {
        if (!file.ends_with(".cpp") && file.starts_with("engine/") && ours.contains(file) &&
            submission.plainHeaders.empty()) {
            return {.sources = sources};
        }
    }
    for (const Exercise& exercise : assignment_.exercises) {
        submission.changing.insert(exercise.file);
    }
    return submission;
}

std::vector<GradedTest> Examiner::runTests(const Submission& submission,
                                           const std::vector<TestFile>& files, bool hidden) const {
    Digest key;
    key.add(judge_.compiler().toolchain().identity).add(submission.sources);
    key.add(fmt::format("{} {} {} {}", assignment_.days(), assignment_.secondsPerTest, hidden,
                        judge_.compiler().sandbox().description()));
    for (const TestFile& file : files) {
        key.add(file.name).add(file.source);
    }
    const fs::path remembered = store_ / (key.hex() + ".json");
    if (fs::exists(remembered) && fs::file_size(remembered) > 0) {
        return parseTests(readFile(remembered));
    }

    ++runs_;
    const TestProgram program = judge_.build(submission, files);
    RunOptions options{.seconds = static_cast<double>(assignment_.secondsPerTest)};
    std::vector<GradedTest> graded;
    addGraded(graded, program.run(testsWhere(assignment_, files, true), options), hidden);
    // An endless loop in something basic would otherwise be waited for hundreds of times.
    options.mostTimeouts = 2;
    options.together = true;
    std::vector<TestResult> earlier = program.run(testsWhere(assignment_, files, false), options);
    keepFirstFailureOfEachLesson(earlier);
    if (program.engineErrors.empty()) {
        addGraded(graded, earlier, hidden);
    }
    writeFile(remembered, formatTests(graded));
    return graded;
}

// The hidden tests are a program of their own, so nothing in the visible results can reveal them.
std::vector<GradedTest> Examiner::examine(const FileSet& sources, int day) const {
    const std::vector<TestFile>& visible = assignment_.tests;
    const std::vector<TestFile>& hidden = assignment_.hiddenTests;
    std::vector<GradedTest> graded = runTests(arrange(sources, day, visible), visible, false);
    if (!hidden.empty()) {
        for (GradedTest& test : runTests(arrange(sources, day, hidden), hidden, true)) {
            graded.push_back(std::move(test));
        }
    }
    return graded;
}

std::vector<GradedTest> Examiner::reject(const std::string& why) const {
    std::vector<GradedTest> graded;
    addGraded(graded, buildFailures(testsWhere(assignment_, assignment_.tests, true), why), false);
    addGraded(graded, buildFailures(testsIn(assignment_.hiddenTests), why), true);
    return graded;
}

}  // namespace course
