#pragma once

#include "course/base/course.hpp"
#include "platform/image.hpp"

namespace course {

// Has the day's program, which must be built, play its main game's demo script and draw `picture`.
void drawScreenshot(const Course& course, const Stage& day, const fs::path& picture);

// Whether two pictures show the same thing. Small squares are compared by their mean colour, which
// forgives the edges of letters as another FreeType draws them, but not a thing that has moved.
bool looksTheSame(const platform::Image& a, const platform::Image& b);

// Whether the day has a screenshot.png that looks the same as this picture.
bool screenshotMatches(const Stage& day, const fs::path& picture);

}  // namespace course
