#pragma once

#include <string>

#include "course/base/course.hpp"
#include "course/base/process.hpp"
#include "course/source/file_set.hpp"

// What the rows that time `check` and `grade` share.
namespace bench {

const course::Course& realCourse();

// The seconds on the clock that a program takes, which must succeed. The processor time of what
// runs in a sandbox cannot be had.
double wallSecondsOf(const course::CommandLine& command,
                     const course::ProcessOptions& options = {});

// A learner's work/ with that day solved.
course::FileSet solvedWork(int day);

// Adds a definition that no cache has seen before to the end of a source or header.
void makeUnique(std::string& source);

// The same for a field of the header's first class that has a private part.
void addUniqueField(std::string& header);

}  // namespace bench
