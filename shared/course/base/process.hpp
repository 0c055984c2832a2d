#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "course/base/files.hpp"

namespace course {

// A program, looked for on PATH, and its arguments. No shell ever sees them.
using CommandLine = std::vector<std::string>;

struct ProcessOptions {
    fs::path folder{};                                 // to run in; ours by default
    std::map<std::string, std::string> environment{};  // added to ours
    std::string input{};                               // the whole of its standard input
    bool capture = true;       // if not, it shares our terminal, standard input included
    bool mergeErrors = false;  // standard error goes into `output`, in order

    // With a limit, the program and all that it starts are killed by the time the call returns.
    double timeLimitSeconds = 0;
    std::size_t outputLimit = 256U << 20U;  // bytes kept of each stream; the rest is dropped

    // Runs between fork and exec, to set limits. It may make system calls, but not allocate.
    std::function<void()> inChild{};
};

struct ProcessResult {
    int exitCode = 0;  // 128 + signal if it was killed
    int signal = 0;
    bool timedOut = false;
    bool outputCut = false;  // it went past `outputLimit`
    double cpuSeconds = 0;   // its own, and that of the children it waited for
    long peakKilobytes = 0;
    std::string output{};
    std::string errors{};

    bool succeeded() const { return exitCode == 0; }
};

// Runs the program to its end. Throws Error only if it cannot be started. Safe from any thread.
ProcessResult runProcess(const CommandLine& command, const ProcessOptions& options = {});

// The program's standard output. Throws Error, with what the program said, if it fails.
std::string runChecked(const CommandLine& command, const ProcessOptions& options = {});

// Becomes the program, which takes over our terminal and gives our exit status.
[[noreturn]] void replaceProcess(const CommandLine& command);

std::optional<fs::path> findProgram(const std::string& name);

// Nothing if the variable is unset or empty.
std::optional<std::string> environmentVariable(const char* name);

}  // namespace course
