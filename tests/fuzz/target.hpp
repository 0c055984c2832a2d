#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string_view>

#include "platform/temporary_folder.hpp"

namespace fuzz {

// Each target defines this. It may refuse the input in the reader's documented way. A crash, a
// leak, undefined behaviour, any other exception, or too much time or memory is a finding.
void read(std::string_view input);

// The input as a file, in a folder that also has the parts which the example maps name.
inline std::filesystem::path asFile(std::string_view input) {
    static const platform::TemporaryFolder folder;
    if (std::filesystem::is_empty(folder.path())) {
        std::filesystem::copy(DAYBREAK_SOURCE "/tests/formats/examples/parts",
                              folder.path() / "parts");
    }
    std::filesystem::path file = folder.path() / "input";
    std::ofstream(file, std::ios::binary) << input;
    return file;
}

}  // namespace fuzz
