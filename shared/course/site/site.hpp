#pragma once

#include <vector>

#include "course/base/course.hpp"
#include "course/source/file_set.hpp"

namespace course {

// Every file of the site: the lessons and manual that the course has, and these stages' source.
FileSet makeSite(const Course& course, const std::vector<Stage>& stages);

}  // namespace course
