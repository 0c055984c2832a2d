#pragma once

#include <string>
#include <vector>

#include "course/base/command.hpp"
#include "course/judge/test_program.hpp"
#include "course/lessons/lesson.hpp"

namespace course {

// What a class is graded on.
struct Assignment {
    int firstDay = 0;
    int lastDay = 0;
    std::vector<TestFile> tests{};  // lessons 1 to `lastDay`; those before `firstDay` score nothing
    std::vector<TestFile> hiddenTests{};
    std::vector<Exercise> exercises{};  // of the scored lessons
    int secondsPerTest = defaultTestSeconds;

    bool scores(int lesson) const { return lesson >= firstDay; }
    std::string days() const;  // "9" or "5-9"
    int points() const;
};

// Reads `--day` and `--tests`. Throws Error if there would be nothing to score.
Assignment readAssignment(const Course& course, const Arguments& arguments);

}  // namespace course
