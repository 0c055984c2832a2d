#pragma once

#include "course/base/command.hpp"

// The commands that show, run and test the stages as they are.
namespace course {

Command listCommand();
Command runCommand();
Command diffCommand();
Command testCommand();
Command benchCommand();

}  // namespace course
