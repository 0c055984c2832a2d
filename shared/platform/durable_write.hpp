#pragma once

#include <filesystem>
#include <string_view>

namespace platform {

// Makes a new file of this name, in place of any that is there, and returns once its bytes are on
// the disk. Throws std::system_error, naming the file, and may then leave a part of it behind.
void writeDurably(const std::filesystem::path& file, std::string_view bytes);

}  // namespace platform
