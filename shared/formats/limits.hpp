#pragma once

#include <cstddef>

// The most that the readers accept. Each is checked before the memory for it is asked for.
namespace formats::limits {

inline constexpr std::size_t fileBytes = 64 << 20;  // a file and all those it refers to, together
inline constexpr std::size_t values = 2'000'000;    // in those files, not counting a map's cells
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t nameBytes = 256;              // of a map's property
inline constexpr int pixels = 65'536;                      // across an image, a frame or a tile
inline constexpr std::size_t animationFrames = 1'000'000;  // in all of an atlas's animations
inline constexpr std::size_t cells = 1 << 24;              // in all of a map's layers
inline constexpr int cellsFromOrigin = 1 << 20;
inline constexpr std::size_t copiedBytes = 128 << 20;  // that objects take from their templates

}  // namespace formats::limits
