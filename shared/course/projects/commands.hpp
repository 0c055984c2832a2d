#pragma once

#include "course/base/command.hpp"

// The commands that write a game or a project for the user to keep.
namespace course {

Command newCommand();
Command exportCommand();

}  // namespace course
