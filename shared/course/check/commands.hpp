#pragma once

#include <string>
#include <vector>

#include "course/base/command.hpp"

// The commands that compile and run a learner's own engine.
namespace course {

Command checkCommand();

// `run work`: builds one of the learner's games and becomes it. The words are `[GAME] [FLAG...]`.
[[noreturn]] void playWork(const Course& course, std::vector<std::string> words);

}  // namespace course
