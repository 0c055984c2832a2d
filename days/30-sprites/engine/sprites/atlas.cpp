#include "engine/sprites/atlas.hpp"

#include "engine/core/names.hpp"
#include "formats/atlas.hpp"
#include "platform/image_file.hpp"

namespace engine {
namespace {

SpriteFrame unpackFrame(const formats::AtlasFrame& packed, const Image& image) {
    const auto pixels = [](int x, int y) {
        return Vector2{static_cast<float>(x), static_cast<float>(y)};
    };
    const Vector2 corner = pixels(packed.region.x, packed.region.y);
    const Vector2 stored = pixels(packed.region.width, packed.region.height);
    return {.image = image,
            .source = {corner.x, corner.y, stored.x, stored.y},
            .size = pixels(packed.width, packed.height),
            .trimOffset = pixels(packed.trimmed.x, packed.trimmed.y),
            .pivot = {packed.pivotX, packed.pivotY},
            .isRotated = packed.isRotated};
}

}  // namespace

Atlas::Atlas(const std::filesystem::path& file) {
    const formats::Atlas packed = formats::readAtlas(file);
    image_ = platform::loadImage(packed.image);
    for (const formats::AtlasFrame& each : packed.frames) {
        frameNames_.push_back(each.name);
        frames_.push_back(unpackFrame(each, image_));
    }
    for (const formats::AtlasAnimation& each : packed.animations) {
        std::vector<Animation::Step> steps;
        for (const std::size_t index : each.frames) {
            const float seconds = packed.frames[index].seconds;
            steps.push_back({frames_[index], seconds > 0 ? seconds : defaultFrameSeconds});
        }
        animationNames_.push_back(each.name);
        animations_.emplace_back(std::move(steps));
    }
}

const SpriteFrame& Atlas::frame(std::string_view name) const {
    return frames_[indexOfName(frameNames_, name, "frame")];
}

const Animation& Atlas::animation(std::string_view name) const {
    return animations_[indexOfName(animationNames_, name, "animation")];
}

}  // namespace engine
