#pragma once

#include <fmt/format.h>

#include <string>

#include "course/grade/gradebook.hpp"
#include "course/judging/tiny_course.hpp"

namespace course {

// Whether this machine can make a sandbox. Where it cannot, the tests grade with --no-sandbox.
bool canSandbox();

// The tiny course, with ways to hand work in and to grade it. Paths are relative to its root.
class Classroom : public TinyCourse {
public:
    // Each returns what to name the submission by. The files go into its work/.
    std::string folder(const std::string& id, const FileSet& work) const;
    std::string commit(const std::string& id, const FileSet& work, const std::string& time) const;

    // The entries are written under exactly these names.
    std::string zip(const std::string& name, const FileSet& entries) const;

    // Runs git in that student's folder, and returns what it prints.
    std::string git(const std::string& id, const CommandLine& words,
                    const std::string& time = {}) const;

    // The grading program's command line for day 2, with a time limit of one second.
    CommandLine gradeLine(const CommandLine& words) const;
    ProcessResult runHere(const CommandLine& command, ProcessOptions options = {}) const;

    // Grades into grades/, requires that to succeed, and returns the result.
    Gradebook grade(const CommandLine& words) const;
    Gradebook book(const std::string& out = "grades") const;
};

const StudentGrade& gradeOf(const Gradebook& book, const std::string& id);

// The files, each with that put in front of its name.
FileSet under(const std::string& prefix, const FileSet& files);

}  // namespace course
