#pragma once

#include "course/base/course.hpp"

namespace course {

// Fills the empty folder with days 1 to `through`, and the lesson, starter and tests of the day
// after. It goes by a list of what to take, so that nothing new in the course is handed out
// unasked.
void writeEdition(const Course& course, int through, const fs::path& folder);

}  // namespace course
