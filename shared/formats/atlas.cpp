#include "formats/atlas.hpp"

#include <algorithm>
#include <map>

#include "formats/document/files.hpp"
#include "formats/document/json.hpp"
#include "formats/limits.hpp"

namespace formats {
namespace {

constexpr Range pixelRange{0, limits::pixels};

PixelRect readRect(const Node& node) {
    return {node.integer("x", pixelRange), node.integer("y", pixelRange),
            node.integer("w", pixelRange), node.integer("h", pixelRange)};
}

void readTrim(const Node& node, AtlasFrame& frame) {
    frame.trimmed = {0, 0, frame.region.width, frame.region.height};
    if (const Node* placed = node.find("spriteSourceSize")) {
        frame.trimmed.x = placed->integer("x", {-limits::pixels, limits::pixels});
        frame.trimmed.y = placed->integer("y", {-limits::pixels, limits::pixels});
    }
    const Node* source = node.find("sourceSize");
    frame.width = source ? source->integer("w", pixelRange) : frame.region.width;
    frame.height = source ? source->integer("h", pixelRange) : frame.region.height;
}

AtlasFrame readFrame(const Node& node, const std::string& name) {
    AtlasFrame frame{.name = name, .region = readRect(node.at("frame"))};
    readTrim(node, frame);
    frame.isRotated = node.flag("rotated", false);
    if (frame.isRotated) {
        std::swap(frame.region.width, frame.region.height);
    }
    if (const Node* pivot = node.findEither("pivot", "anchor")) {
        frame.pivotX = pivot->number("x");
        frame.pivotY = pivot->number("y");
    }
    frame.seconds = static_cast<float>(node.integer("duration", notNegative, 0)) / 1000;
    return frame;
}

PixelRect readImageBounds(const Node& root) {
    const Node* size = root.at("meta").find("size");
    if (!size) {
        return {0, 0, limits::pixels, limits::pixels};
    }
    return {0, 0, size->integer("w", pixelRange), size->integer("h", pixelRange)};
}

void checkInsideImage(const PixelRect& region, const PixelRect& image) {
    if (region.x + region.width > image.width || region.y + region.height > image.height) {
        throw FormatError("it reaches outside the image");
    }
}

std::vector<AtlasFrame> readFrames(const Node& root) {
    if (root.list("frames").empty()) {
        throw FormatError("it has no \"frames\", so it is not a TexturePacker or Aseprite atlas");
    }
    const PixelRect image = readImageBounds(root);
    std::vector<AtlasFrame> frames;
    for (const Node& node : root.list("frames")) {
        const std::string name = node.textOf("filename", node.key);
        within("frame " + quote(name), [&] {
            frames.push_back(readFrame(node, name));
            checkInsideImage(frames.back().region, image);
        });
    }
    return frames;
}

std::vector<std::size_t> playingOrder(std::size_t first, std::size_t last,
                                      const std::string& direction) {
    const bool isReversed = direction == "reverse" || direction == "pingpong_reverse";
    const bool comesBack = direction == "pingpong" || direction == "pingpong_reverse";
    if (!isReversed && !comesBack && direction != "forward") {
        throw FormatError("the direction " + quote(direction) + " is unknown");
    }
    std::vector<std::size_t> order;
    for (std::size_t step = 0; step <= last - first; ++step) {
        order.push_back(isReversed ? last - step : first + step);
    }
    // The way back leaves out both ends, or they would each be shown twice running.
    for (std::size_t step = last - first; comesBack && step > 1; --step) {
        order.push_back(order[step - 1]);
    }
    return order;
}

void readTags(const Node& meta, Atlas& atlas) {
    const int lastFrame = static_cast<int>(atlas.frames.size()) - 1;
    Allowance allowance(limits::animationFrames, "frames in its animations");
    for (const Node& tag : meta.list("frameTags")) {
        const std::string name = tag.textOf("name");
        within("tag " + quote(name), [&] {
            const int first = tag.integer("from", {0, lastFrame});
            const int last = tag.integer("to", {first, lastFrame});
            allowance.spend(last - first + 1);
            atlas.animations.push_back(
                {name, playingOrder(first, last, tag.textOf("direction", "forward"))});
        });
    }
}

void readNamedAnimations(const Node& root, Atlas& atlas) {
    std::map<std::string_view, std::size_t> indexes;
    for (std::size_t index = 0; index < atlas.frames.size(); ++index) {
        indexes.emplace(atlas.frames[index].name, index);
    }
    for (const Node& list : root.list("animations")) {
        AtlasAnimation animation{.name = list.key};
        for (const Node& name : list.children) {
            if (!indexes.contains(name.text)) {
                throw FormatError("animation " + quote(list.key) + ": there is no frame " +
                                  quote(name.text));
            }
            animation.frames.push_back(indexes.at(name.text));
        }
        if (animation.frames.empty()) {
            throw FormatError("animation " + quote(list.key) + " has no frames");
        }
        atlas.animations.push_back(std::move(animation));
    }
}

// Aseprite writes the image's path on the artist's machine, of which only the name is of use.
std::filesystem::path findImage(const std::filesystem::path& file, const Node& meta) {
    const std::filesystem::path written = portablePath(meta.at("image").text);
    const std::filesystem::path asWritten = file.parent_path() / written;
    std::error_code unreadable;
    const bool resolves = written.is_relative() && std::filesystem::exists(asWritten, unreadable);
    return resolves ? asWritten : file.parent_path() / written.filename();
}

}  // namespace

Atlas readAtlas(const std::filesystem::path& file) {
    return within(file.string(), [&] {
        const Node root = parseJson(FileReader().read(file));
        Atlas atlas{.frames = readFrames(root)};
        const Node& meta = root.at("meta");
        atlas.image = findImage(file, meta);
        atlas.scale = meta.number("scale", 1);
        if (atlas.scale <= 0) {
            throw FormatError("\"scale\" must be above 0");
        }
        readTags(meta, atlas);
        readNamedAnimations(root, atlas);
        return atlas;
    });
}

}  // namespace formats
