#include "platform/durable_write.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace platform {

void writeDurably(const std::filesystem::path& file, std::string_view bytes) {
    // Always a fresh file, so that two programs which write at once never mix their bytes.
    unlink(file.c_str());
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "wbx"),
                                                             close);
    if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0) {
        throw std::system_error(errno, std::generic_category(), file.string());
    }
}

}  // namespace platform
