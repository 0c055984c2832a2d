#include "formats/document/files.hpp"

#include <algorithm>
#include <fstream>

namespace formats {

std::string FileReader::read(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw FormatError("cannot read it: " + error.message());
    }
    bytes_.spend(size);
    std::string content(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(content.data(), static_cast<std::streamsize>(size))) {
        throw FormatError("cannot read it");
    }
    return content;
}

std::filesystem::path portablePath(std::string written) {
    constexpr std::size_t longestPath = 4096;
    if (written.size() > longestPath) {
        throw FormatError("the path " + quote(written) + " is too long");
    }
    std::replace(written.begin(), written.end(), '\\', '/');
    return written;
}

}  // namespace formats
