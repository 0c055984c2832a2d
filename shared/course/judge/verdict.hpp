#pragma once

#include <string>
#include <vector>

#include "course/base/course.hpp"

namespace course {

// One TEST_CASE of a lesson, as its source describes it.
struct LessonTest {
    int lesson = 0;
    std::string name{};
    int points = 0;                        // 0 for a guard
    std::vector<std::string> functions{};  // from its [fn:] tags
    std::string place{};                   // "lessons/09_separating_axis.cpp:38"
};

// A file of tests. Its name starts with its lesson's number, as in `09_separating_axis.cpp`.
struct TestFile {
    int lesson = 0;
    std::string name{};
    std::string source{};
    std::vector<LessonTest> tests{};  // all but the guards that are tagged [.slow]
};

// The folder's files for lessons `first` to `last`, in order. Nothing is compiled to list them.
std::vector<TestFile> readTestFiles(const fs::path& folder, int first, int last);

// The same for the course's own tests/lessons.
std::vector<TestFile> lessonTests(const Course& course, int first, int last);

// Every test of the files, in order.
std::vector<LessonTest> testsIn(const std::vector<TestFile>& files);

enum class Verdict { Passed, Failed, Crashed, TimedOut, BuildFailed };

// "passed", "failed", "crashed", "timed_out" or "build_failed".
std::string verdictName(Verdict verdict);

// A line of the submission's own code.
struct Place {
    std::string function{};
    std::string file{};  // such as "engine/vector2.cpp"; empty if only the function is known
    int line = 0;

    std::string text() const;
};

struct TestResult {
    LessonTest test{};
    Verdict verdict = Verdict::Passed;

    std::string cause{};               // what happened, unless it is only that a check was false
    std::vector<std::string> notes{};  // the test's own words for what it expected
    std::string expression{};          // the first check that failed, as written
    std::string values{};              // the same, with its values filled in
    std::string testLine{};            // that check's place, if it is in the lesson's own file
    std::vector<Place> stack{};        // where it crashed, threw or was stopped; innermost first
    std::string output{};              // the start of what it printed

    bool passed() const { return verdict == Verdict::Passed; }

    // All of that but the output, as lines of plain text. Empty for a pass.
    std::string message() const;
};

}  // namespace course
