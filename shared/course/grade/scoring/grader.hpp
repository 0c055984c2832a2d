#pragma once

#include <map>
#include <set>
#include <string>

#include "course/base/error.hpp"
#include "course/grade/input/fetch.hpp"
#include "course/grade/scoring/examiner.hpp"
#include "course/lessons/work_record.hpp"

namespace course {

// The tests themselves are at fault, so nobody can be graded by them.
struct UnfairTests : Error {
    using Error::Error;
};

// Grades students one by one. Safe from any thread.
class Grader {
public:
    // Tries the tests on our own solution, if this edition has it, and throws UnfairTests unless
    // they all pass. That also compiles what the whole class will share.
    Grader(const Course& course, const Assignment& assignment, FetchOptions fetching,
           const Isolation& isolation, const fs::path& store);

    // Fills in all of the grade but who it is for. Throws only for a fault of the grader's.
    void grade(const Student& student, StudentGrade& grade) const;

    const std::map<std::string, std::string>& referenceFingerprints() const { return reference_; }
    int runs() const { return examiner_.runs() - ownRuns_; }

private:
    WorkRecord readRecord(const fs::path& work, StudentGrade& grade) const;
    void recordVerdicts(std::vector<GradedTest> tests, StudentGrade& grade) const;
    void withholdSuppliedCredit(const WorkRecord& record, StudentGrade& grade) const;
    void takeFingerprints(const FileSet& sources, const WorkRecord& record,
                          StudentGrade& grade) const;

    const Assignment& assignment_;
    FetchOptions fetching_;
    Judge judge_;
    Examiner examiner_;
    std::set<std::string> games_;
    std::map<std::string, std::vector<std::string>> functionsByTest_;
    std::map<std::string, std::string> reference_;
    std::set<std::pair<std::string, std::string>> starterFingerprints_;
    int ownRuns_ = 0;
};

}  // namespace course
