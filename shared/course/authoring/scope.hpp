#pragma once

#include <string_view>
#include <vector>

#include "course/base/command.hpp"

namespace course {

// Throws Error in a published edition, which lacks what these commands work on.
void requireWholeCourse(const Course& course, std::string_view command);

// The stages that STAGE names, or all of them.
std::vector<Stage> chosenStages(const Course& course, const Arguments& arguments);

}  // namespace course
