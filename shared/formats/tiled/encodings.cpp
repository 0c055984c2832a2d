#include "formats/tiled/encodings.hpp"

#include <array>
#include <charconv>

#include <zlib.h>
#include <zstd.h>

#include "formats/document/errors.hpp"

namespace formats {
namespace {

using Bytes = std::vector<unsigned char>;

bool isBlank(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

std::vector<std::uint32_t> decodeCsv(std::string_view text, std::size_t most) {
    std::vector<std::uint32_t> gids;
    const char* end = text.data() + text.size();
    for (const char* next = text.data(); next != end;) {
        if (isBlank(*next) || *next == ',') {
            ++next;
            continue;
        }
        const std::from_chars_result result = std::from_chars(next, end, gids.emplace_back());
        if (result.ec != std::errc()) {
            const std::string_view rest(next, end - next);
            throw FormatError(quote(rest.substr(0, rest.find_first_of(",\n"))) +
                              " is not a tile's number");
        }
        if (gids.size() > most) {
            throw FormatError("it has more cells than its size calls for");
        }
        next = result.ptr;
    }
    return gids;
}

// For each character, its value as a digit of base64, or -1.
constexpr std::array<int, 256> base64Values() {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value) {
        values[digits[value]] = value;
    }
    return values;
}

Bytes decodeBase64(std::string_view text) {
    static constexpr std::array<int, 256> values = base64Values();
    Bytes bytes;
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char character : text) {
        if (isBlank(character) || character == '=') {
            continue;
        }
        const int digit = values[static_cast<unsigned char>(character)];
        if (digit < 0) {
            throw FormatError("its data is not base64");
        }
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes.push_back(static_cast<unsigned char>(bits >> bitCount));
        }
    }
    return bytes;
}

// Both of these fill `bytes`, never grow it, and say whether all of `packed` fitted.
bool unpackZlib(Bytes& packed, Bytes& bytes) {
    constexpr int eitherHeader = MAX_WBITS + 32;  // zlib's or gzip's
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool isWhole =
        inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return isWhole;
}

bool unpackZstd(const Bytes& packed, Bytes& bytes) {
    const std::size_t size =
        ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    const bool isWhole = ZSTD_isError(size) == 0;
    bytes.resize(isWhole ? size : 0);
    return isWhole;
}

Bytes unpack(Bytes packed, Encoding encoding, std::size_t mostBytes) {
    if (encoding == Encoding::Base64) {
        return packed;
    }
    Bytes bytes(mostBytes);
    if (!(encoding == Encoding::Zlib ? unpackZlib(packed, bytes) : unpackZstd(packed, bytes))) {
        throw FormatError("its compressed data is damaged, or holds more than its size calls for");
    }
    return bytes;
}

}  // namespace

std::vector<std::uint32_t> decodeGids(std::string_view text, Encoding encoding, std::size_t most) {
    if (encoding == Encoding::Csv) {
        return decodeCsv(text, most);
    }
    const Bytes bytes = unpack(decodeBase64(text), encoding, most * 4);
    if (bytes.size() % 4 != 0 || bytes.size() > most * 4) {
        throw FormatError("its data is not as long as its size calls for");
    }
    std::vector<std::uint32_t> gids(bytes.size() / 4);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        gids[index / 4] |= static_cast<std::uint32_t>(bytes[index]) << (index % 4 * 8);
    }
    return gids;
}

}  // namespace formats
