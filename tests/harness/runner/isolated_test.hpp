#pragma once

#include <cstddef>
#include <span>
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

// Runs tests, until one fails, in a new process and a new temporary folder, and removes both. The
// limits are for all of them together.
IsolatedRun runIsolated(std::span<const std::size_t> testIndices, const TestLimits& limits);

}  // namespace harness
