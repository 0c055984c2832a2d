#pragma once

#include <cstddef>
#include <string>

#include "harness/runner/outcome.hpp"

namespace harness {

struct TestLimits {
    // It is stopped after computing for this long, or sleeping for this long. Time spent waiting
    // for a core is neither, so a busy machine changes no verdict.
    double seconds = 0;
    std::size_t outputKept = 0;  // bytes
    std::string pictureFile{};   // where to keep what it draws; nowhere if empty
};

struct IsolatedRun {
    Outcome outcome{};
    int status = 0;  // as `waitpid` gives it
    bool slept = false;
    double cpuSeconds = 0;
    std::string output{};
    std::size_t outputSize = 0;
};

// Runs one test in a process and a temporary folder of its own, and removes both.
IsolatedRun runIsolated(std::size_t testIndex, const TestLimits& limits);

}  // namespace harness
