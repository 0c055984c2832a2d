#pragma once

#include "course/lessons/lesson.hpp"

namespace course {

void printLessonTitle(const Lesson& lesson);

// Prints what to read and what to write, with the place of each exercise in work/.
void printBriefing(const Course& course, const Lesson& lesson);

}  // namespace course
