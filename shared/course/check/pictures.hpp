#pragma once

#include <optional>

#include "course/judge/judge.hpp"

namespace course {

// Writes `NN.json` in the folder: what each of that lesson's tests draws on our engine. `check`
// looks for it in tests/pictures when the day's engine is not in this edition.
void writeExpectedPictures(const Course& course, int day, const fs::path& folder);

struct PicturePair {
    fs::path expected{};
    fs::path actual{};
};

// Saves, as PNG files, the first drawing of this test that differs from ours. There are none if the
// test draws nothing, or draws the same.
std::optional<PicturePair> savePictures(const Course& course, const Judge& judge,
                                        const TestProgram& program, const LessonTest& test);

}  // namespace course
