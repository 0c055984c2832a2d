#pragma once

#include <filesystem>
#include <string>

#include "formats/document/errors.hpp"
#include "formats/limits.hpp"

namespace formats {

// Reads whole files, up to `limits::fileBytes` between them.
class FileReader {
public:
    // Throws FormatError with the cause. Naming the file is left to the caller.
    std::string read(const std::filesystem::path& file);

private:
    Allowance bytes_{limits::fileBytes, "bytes"};
};

// A path that a file mentions, which may have been written on Windows.
std::filesystem::path portablePath(std::string written);

}  // namespace formats
