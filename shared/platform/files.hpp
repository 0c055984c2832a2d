#pragma once

#include <filesystem>
#include <string>

namespace platform {

// Every byte of a file. Throws std::runtime_error, naming the file and the cause, if it cannot be
// read or is longer than `mostBytes`.
std::string readFile(const std::filesystem::path& file, std::size_t mostBytes);

}  // namespace platform
