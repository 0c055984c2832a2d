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

inline Command nextCommand(Action run = inLearningProgram("next")) {
    return {.name = "next",
            .summary = "Merge the next day's starter into your own code",
            .parameters = {{"[--yes]", "move on without running the tests or asking"},
                           {"[--undo]", "put work/ back exactly as it was before the last next"}},
            .examples = {"next", "next --yes", "next --undo"},
            .run = std::move(run),
            .details =
                "Your solutions, comments, files and games are kept. All of work/ is first\n"
                "copied to backups/, before an undo as well."};
}

inline Command hintCommand(Action run = inLearningProgram("hint")) {
    return {.name = "hint",
            .summary = "Show the next hint for your lesson",
            .examples = {"hint"},
            .run = std::move(run)};
}

inline Command solveCommand(Action run = inLearningProgram("solve")) {
    return {.name = "solve",
            .summary = "Fill in our solution of one function, when you are stuck",
            .parameters = {{"FUNCTION", "an exercise of this lesson or an earlier one"}},
            .examples = {"solve Vector2::dot", "solve dot"},
            .run = std::move(run),
            .details =
                "Your attempt is copied to backups/. The function is recorded as supplied,\n"
                "and earns nothing if your work is graded."};
}

inline Command resetCommand(Action run = inLearningProgram("reset")) {
    return {.name = "reset",
            .summary = "Restore one file from today's starter",
            .parameters = {{"FILE", "its path, or just its name"},
                           {"[--ours]", "with our solutions of earlier lessons in place of yours"}},
            .examples = {"reset work/engine/vector2.cpp", "reset vector2.cpp"},
            .run = std::move(run),
            .details =
                "The file becomes what it was when this day began, with your work of earlier\n"
                "days in it. What it held until now is copied to backups/."};
}

inline Command statusCommand(Action run = inLearningProgram("status")) {
    return {.name = "status",
            .summary = "Show your progress through the course",
            .examples = {"status"},
            .run = std::move(run)};
}

}  // namespace course
