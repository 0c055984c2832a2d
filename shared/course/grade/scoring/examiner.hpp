#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "course/grade/gradebook.hpp"
#include "course/grade/scoring/assignment.hpp"
#include "course/judge/judge.hpp"

namespace course {

// Runs an assignment's tests on engines, and remembers the verdicts on disk, by a digest of all
// that they depend on. That is what lets a run resume, and regrade only what has changed.
class Examiner {
public:
    Examiner(const Course& course, const Assignment& assignment, const Judge& judge,
             fs::path store);

    // The scored lessons' tests and the hidden ones, then the first failure of each earlier lesson
    // that has one. `day` is the day that the engine is on, which only makes it quicker.
    std::vector<GradedTest> examine(const FileSet& sources, int day) const;

    // The same for an engine that cannot be compiled.
    std::vector<GradedTest> reject(const std::string& why) const;

    // Our own engine of that day, or its starter if the solution is not in this edition.
    const FileSet& baseline(int day) const;

    // How many times it has had to compile and run, and could not go by an earlier verdict.
    int runs() const { return runs_; }

private:
    Submission arrange(const FileSet& sources, int day, const std::vector<TestFile>& files) const;
    std::vector<GradedTest> runTests(const Submission& submission,
                                     const std::vector<TestFile>& files, bool hidden) const;

    const Course& course_;
    const Assignment& assignment_;
    const Judge& judge_;
    fs::path store_;
    std::vector<int> days_;
    mutable std::mutex reading_;
    mutable std::map<int, FileSet> baselines_;
    mutable std::atomic<int> runs_ = 0;
};

}  // namespace course
