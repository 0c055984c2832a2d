#pragma once

#include <utility>

#include "course/base/command.hpp"

// The commands that take a learner through the course in their own code. The tool only describes
// them, and forwards them to this folder's program, which is built when first needed.
namespace course {

inline Action inLearningProgram(const std::string& command) {
    return forwardTo("shared/course/learning/course-learning", command, {});
}

inline Command startCommand(Action run = inLearningProgram("start")) {
    return {.name = "start",
            .summary = "Begin your own engine in work/, at a day's starter",
            .parameters = {{"DAY", "the lesson to begin with"}},
            .examples = {"start 1", "start 9"},
            .run = std::move(run),
            .details = "It never overwrites an existing work/. Once you have one, use `next`."};
}

}  // namespace course
