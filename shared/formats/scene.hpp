#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format_error.hpp"
#include "formats/value_map.hpp"

namespace formats {

inline constexpr int sceneVersion = 1;

// One object of a scene file. What is absent is left as its prefab makes it.
struct SceneEntry {
    std::string place{};  // for messages: "object 3", or "object 3.1" for its first child
    std::string prefab{};
    std::optional<std::string> name{};
    float x = 0;
    float y = 0;
    float degrees = 0;  // on top of the prefab's own rotation
    float scaleX = 1;   // times the prefab's own scale
    float scaleY = 1;
    ValueMap properties{};
    std::optional<std::size_t> parent{};  // the index of an earlier entry
};

// The objects in the file's order, each followed by its children. Both throw FormatError with the
// place and the cause. Naming the file is left to the caller.
std::vector<SceneEntry> parseScene(std::string_view text);
std::vector<SceneEntry> readScene(const std::filesystem::path& file);

}  // namespace formats
