#pragma once

#include "course/base/command.hpp"

namespace course {

int gradeClass(const Course& course, const Arguments& arguments);
int mergeReports(const Course& course, const Arguments& arguments);
int writeAutograder(const Course& course, const Arguments& arguments);

}  // namespace course
