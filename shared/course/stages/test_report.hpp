#pragma once

#include <string>

#include "course/base/process.hpp"

namespace course {

struct Tally {
    int passed = 0;
    int failed = 0;

    // "12 passed, 0 failed"
    std::string text() const;
};

// Reads the summary that a Catch2 program ends with, or a closing "N passed, N failed". A program
// that fails, runs nothing or stops before its summary always counts as at least one failure.
Tally tallyOf(const ProcessResult& result);

}  // namespace course
