#pragma once

#include "course/base/command.hpp"

// What each command of commands.hpp does.
namespace course {

int startLesson(const Course& course, const Arguments& arguments);
int nextLesson(const Course& course, const Arguments& arguments);
int showHint(const Course& course, const Arguments& arguments);
int solveFunction(const Course& course, const Arguments& arguments);
int resetFile(const Course& course, const Arguments& arguments);
int showStatus(const Course& course, const Arguments& arguments);

}  // namespace course
