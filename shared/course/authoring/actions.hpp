#pragma once

#include "course/base/command.hpp"

// What each command of commands.hpp does.
namespace course {

int publishEdition(const Course& course, const Arguments& arguments);
int verifyCourse(const Course& course, const Arguments& arguments);
int refreshCourse(const Course& course, const Arguments& arguments);
int carryFix(const Course& course, const Arguments& arguments);

}  // namespace course
