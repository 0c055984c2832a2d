#pragma once

#include <string>
#include <vector>

#include "course/base/process.hpp"

// Reading what the compiler and the linker say.
namespace course {

// Throws Error if the disk that holds the folder is full, or nearly.
void requireDiskSpace(const fs::path& folder);

// Throws Error if the tool failed through a fault of the machine's, such as a full disk, which must
// never be taken for a fault in the code.
void requireSoundMachine(const ProcessResult& result, const fs::path& folder);

// The messages without the lines about our own units, cut to about a screenful.
std::string tidyDiagnostics(const std::string& output, std::size_t mostLines = 24);

// The mangled names of the C++ functions that a linker could not find.
std::vector<std::string> undefinedSymbols(const std::string& linkerOutput);

// A linker's first few messages, with names as a programmer writes them.
std::string readableLinkErrors(const std::string& errors);

// "engine::dot" for a mangled name, or for "engine::dot(engine::Vector2) const".
std::string shortFunctionName(const std::string& symbol);

}  // namespace course
