#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "course/judge/sandbox.hpp"
#include "course/judge/verdict.hpp"

namespace course {

constexpr int defaultTestSeconds = 3;

struct RunOptions {
    // A test is stopped after computing, or sleeping, for this long.
    double seconds = defaultTestSeconds;

    // These end the run early, and the tests that it did not reach get no result.
    bool stopAtFailure = false;
    int mostTimeouts = 0;  // 0 for any number

    // Lets tests share a process for as long as they pass, which is far quicker. What those print
    // is not kept. Any other is run again by itself, and only that run counts.
    bool together = false;

    bool findPlaces = true;         // whether to fill in each result's stack
    std::size_t outputKept = 2000;  // bytes
    fs::path pictureFile{};         // for what the last test draws
    std::map<std::string, std::string> environment{};
};

// An engine linked with lessons, as far as they compiled. Safe to run from several threads.
struct TestProgram {
    const Sandbox* sandbox = nullptr;
    std::unique_ptr<TemporaryFolder> folder{};
    bool isSanitized = false;

    std::string engineErrors{};                 // if there are any, no test can run
    std::map<int, std::string> lessonErrors{};  // of the lessons that do not compile with it
    std::string warnings{};
    std::set<std::string> filesWithoutLines{};  // some code was compiled from other texts of these

    fs::path file() const { return folder->path() / "tests"; }

    // Runs each test, by default in a process of its own. The results are in the order given.
    std::vector<TestResult> run(const std::vector<LessonTest>& tests,
                                const RunOptions& options = {}) const;
};

}  // namespace course
