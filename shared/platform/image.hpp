#pragma once

#include <memory>
#include <string>
#include <vector>

#include "platform/color.hpp"
#include "platform/geometry.hpp"

namespace platform {

// A picture that never changes. Copies are cheap: they share the pixels, and compare equal.
class Image {
public:
    static constexpr int largestSide = 8192;

    // An image with no pixels, which draws nothing.
    Image() = default;

    // The pixels go row by row from the top left. Throws std::invalid_argument unless there are
    // `width` times `height` of them and each side is from 1 to `largestSide`.
    Image(std::string name, int width, int height, std::vector<Color> pixels);

    struct Data {
        std::string name{};
        int width = 0;
        int height = 0;
        std::vector<Color> pixels{};
    };

    explicit operator bool() const { return data_ != nullptr; }
    bool operator==(const Image&) const = default;

    // The name of its file, without the folder.
    std::string name() const { return data_ ? data_->name : ""; }
    int width() const { return data_ ? data_->width : 0; }
    int height() const { return data_ ? data_->height : 0; }
    Rectangle bounds() const {
        return {0, 0, static_cast<float>(width()), static_cast<float>(height())};
    }

    const std::shared_ptr<const Data>& data() const { return data_; }

private:
    std::shared_ptr<const Data> data_{};
};

}  // namespace platform
