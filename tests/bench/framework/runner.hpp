#pragma once

#include "bench/framework/bench.hpp"

namespace bench {

// Runs the rows that the command line asks for and prints them. Returns the exit status: 1 if a row
// failed or was unsound, and 2 for a mistake in the words. A missed target is only printed.
int runRows(const Rows& rows, const std::vector<std::string>& words);

}  // namespace bench
