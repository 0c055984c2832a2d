#pragma once

#include <set>
#include <string>

#include "course/judge/judge.hpp"
#include "course/lessons/lesson.hpp"

namespace course {

// The engine in work/ and these of its games, arranged so that the next save recompiles one file.
// Throws Error if it cannot be read.
Submission readWork(const Course& course, const Lesson& today, const std::set<std::string>& games);

// Writes the checkout's compile_commands.json, which tells editors how work/ is compiled.
void writeCompileCommands(const Course& course);

// The compiler's messages with paths that a terminal can open: "work/engine/...".
std::string withWorkPaths(const std::string& messages);

}  // namespace course
