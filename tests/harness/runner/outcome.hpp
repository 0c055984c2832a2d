#pragma once

#include <array>
#include <cstddef>

namespace harness {

// How a test went. It lies in memory that the test's process shares with the runner, so it survives
// a crash, and nothing that the test prints can pass for it.
struct Outcome {
    bool finished = false;
    std::size_t testsPassed = 0;  // in a row, of several that share the process
    long assertionsPassed = 0;
    std::array<char, 16384> firstFailure{};  // JSON, or empty

    // The return addresses where it crashed, was stopped, or threw its first failure.
    std::array<void*, 48> stack{};
    int stackSize = 0;
};

// From now on a fatal signal leaves its stack in the outcome.
void noteStackOnSignals(Outcome& outcome);

// Puts the stack of this thread's latest `throw` in the outcome.
void noteStackOfLastThrow(Outcome& outcome);

// Loads the unwinder, which is slow, and not safe to do in a signal handler.
void prepareForStacks();

}  // namespace harness
