#pragma once

#include <filesystem>
#include <string>

#include "engine/sprites/animation.hpp"

namespace engine {

// Named pictures and animations that share one image, so that they are drawn in one batch.
class Atlas {
public:
    static constexpr float defaultFrameSeconds = 0.1F;  // where the file gives no durations

    // Reads the JSON of TexturePacker or Aseprite, and its image. Throws std::runtime_error.
    explicit Atlas(const std::filesystem::path& file);

    const Image& image() const { return image_; }

    // Both throw std::invalid_argument, listing the names, if there is none of this name.
    const SpriteFrame& frame(std::string_view name) const;
    const Animation& animation(std::string_view name) const;

private:
    Image image_{};
    std::vector<std::string> frameNames_{};
    std::vector<SpriteFrame> frames_{};
    std::vector<std::string> animationNames_{};
    std::vector<Animation> animations_{};
};

}  // namespace engine
