#pragma once

#include <set>
#include <string>
#include <vector>

#include "course/base/parallel.hpp"
#include "course/judge/compiler.hpp"
#include "course/judge/sources.hpp"
#include "course/judge/test_program.hpp"
#include "course/judge/verdict.hpp"

namespace course {

// An engine to be judged.
struct Submission {
    FileSet sources{};  // from `readSources`
    Mode mode = Mode::Engine;

    // A matter of speed only. The .cpp files named here are compiled apart from the rest, whose
    // object code can then be used again: one by one if they are being edited, or else together.
    std::set<std::string> changing{};
    bool isBeingEdited = false;

    // Likewise. From `Judge::plainHeaders`: the tests are compiled with these in place of its own.
    // So are the files that are not `changing`, unless it is being edited.
    FileSet plainHeaders{};
};

// The submission's .cpp files, in the groups that are compiled as units.
std::vector<std::vector<std::string>> planUnits(const Submission& submission);

// Compiles an engine with the course's own flags, tests and platform, and runs lessons on it. This
// is the one path that check, grade, verify and mutate take. Safe to use from several threads.
//
// A fault of the submission's is a verdict. A fault of ours or the machine's throws Error.
class Judge {
public:
    // `jobs` is how many cores one call may use.
    explicit Judge(const Course& course, int jobs = defaultJobs(), Isolation isolation = {});

    // A result for each test of lessons `first` to `last`, on the engine in this stage-like folder.
    std::vector<TestResult> run(const fs::path& folder, int first, int last) const;

    // The same for lessons 1 to that day, on its starter. It is far quicker, because it borrows
    // what Meson built for the day; so it is only for code of our own that leaves no function out.
    std::vector<TestResult> runStarter(const fs::path& folder, const Stage& day) const;

    // For callers that choose what to run, and how. The program must not outlive the judge.
    TestProgram build(const Submission& submission, const std::vector<TestFile>& files) const;

    // The headers of `baseline` that can stand in for those of `sources`: see `plainHeadersOf`.
    FileSet plainHeaders(const FileSet& sources, const FileSet& baseline,
                         const std::vector<TestFile>& files) const;

    // The first half of `build`, with all of the compiler's errors.
    Compiled compileTests(const FileSet& sources, const std::vector<TestFile>& files) const;

    // The sources together with the course's headers: all that they may include.
    FileSet withCourseHeaders(FileSet sources) const;

    const Compiler& compiler() const { return compiler_; }

private:
    TestProgram newProgram() const;
    Compiled compileEngineUnit(const Submission& submission,
                               const std::vector<std::string>& unit) const;
    Compiled compileTestsFor(const Submission& submission,
                             const std::vector<TestFile>& files) const;
    void compileLessonsApart(const FileSet& sources, const std::vector<TestFile>& files,
                             Compiled& compiled, TestProgram& program) const;
    void link(std::vector<fs::path> objects, const CommandLine& flags, TestProgram& program) const;

    Course course_;
    int jobs_;
    FileSet courseHeaders_;
    Compiler compiler_;
};

// The same verdict on every test, for a submission that cannot be compiled.
std::vector<TestResult> buildFailures(const std::vector<LessonTest>& tests, const std::string& why);

}  // namespace course
