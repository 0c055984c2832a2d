#pragma once

#include "course/base/command.hpp"

// What each command of commands.hpp does.
namespace course {

int startLesson(const Course& course, const Arguments& arguments);

}  // namespace course
