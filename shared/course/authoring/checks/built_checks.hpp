#pragma once

#include <functional>
#include <vector>

#include "course/authoring/checks/checks.hpp"
#include "course/judge/digest.hpp"
#include "course/judge/judge.hpp"

namespace course {

// What is wrong with these results of lessons 1 to `day` on that day's starter.
Problems judgeStarterResults(int day, const std::vector<TestResult>& results);

// The checks of `verify` that run programs. A pass is remembered under a digest of all that it
// depended on, so that it is not repeated until some of that changes. Safe from any thread.
class BuiltChecks {
public:
    // Builds the programs of these days.
    BuiltChecks(const Course& course, const std::vector<Stage>& stages);

    // It compiles, passes the earlier lessons, and fails every scored test of its own.
    Problems checkStarter(const Stage& day) const;

    Problems checkScreenshot(const Stage& day) const;

private:
    Problems unlessPassedBefore(const std::string& target, const FileSet& inputs,
                                const std::function<Problems()>& check) const;

    const Course& course_;
    Judge judge_;
    Digest commonInputs_;  // this program, and the fonts and art that every game may load
};

}  // namespace course
