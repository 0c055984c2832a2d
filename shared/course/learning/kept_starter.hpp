#pragma once

#include <string>

#include "course/base/course.hpp"
#include "course/source/file_set.hpp"

// work/ keeps the starter as the learner received it. Merging from that, and not from the course
// as it is now, brings them the fixes that the course has had since.
namespace course {

inline const std::string keptStarterName = ".starter.cbor";

struct KeptStarter {
    FileSet given{};   // the course's
    FileSet merged{};  // those of its files that began the day with some of the learner's work
};

// `work` is the learner's files as that day begins.
std::string packStarter(int day, const FileSet& given, const FileSet& work);

// The course's own starter stands in if work/ has not kept that day's.
KeptStarter keptStarter(const Course& course, int day);

}  // namespace course
