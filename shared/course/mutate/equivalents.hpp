#pragma once

#include <map>
#include <string>

#include "course/base/course.hpp"

namespace course {

// The mutants judged to change nothing, from every file in tests/mutants: the reason for each, by
// its name. Throws Error if one has no reason.
std::map<std::string, std::string> readEquivalents(const Course& course);

}  // namespace course
