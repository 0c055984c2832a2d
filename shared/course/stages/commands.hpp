#pragma once

#include "course/base/command.hpp"

// The commands that show, run and test the stages as they are.
namespace course {

Command listCommand();

// A learner's game is not built by Meson. This builds one, given `[GAME] [FLAG...]`, and becomes
// it.
using PlayWork = void (*)(const Course&, std::vector<std::string>);
Command runCommand(PlayWork playWork);

Command diffCommand();
Command testCommand();
Command benchCommand();

}  // namespace course
