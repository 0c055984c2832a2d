#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace formats {

// The ways that a layer's gids are written as text. The compressed ones are base64 too, and `Zlib`
// covers gzip.
enum class Encoding { Csv, Base64, Zlib, Zstd };

// Throws FormatError if the text is damaged, or as soon as it proves to hold over `most` gids.
std::vector<std::uint32_t> decodeGids(std::string_view text, Encoding encoding, std::size_t most);

}  // namespace formats
