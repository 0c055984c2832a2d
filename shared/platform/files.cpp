#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace platform {

std::string readFile(const std::filesystem::path& file, std::size_t mostBytes) {
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "rb"), close);
    if (!stream) {
        throw std::system_error(errno, std::generic_category(), file.string());
    }
    // In blocks, because a pipe has no size to ask for.
    std::string bytes;
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > mostBytes) {
            throw std::runtime_error(file.string() + ": larger than the limit of " +
                                     std::to_string(mostBytes >> 20U) + " MB");
        }
    }
    if (std::ferror(stream.get()) != 0) {
        throw std::system_error(errno, std::generic_category(), file.string());
    }
    return bytes;
}

}  // namespace platform
