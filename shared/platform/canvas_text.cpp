#include <algorithm>

#include "platform/canvas.hpp"
#include "platform/text.hpp"

namespace platform {
namespace {

// In font sizes, from the top of the first line to the bottom of the last.
float blockHeight(std::string_view text) {
    return 1 + Canvas::lineHeight * static_cast<float>(std::ranges::count(text, '\n'));
}

float shareLeftOfAnchor(TextAlign align) {
    if (align == TextAlign::Left) {
        return 0;
    }
    return align == TextAlign::Center ? 0.5F : 1;
}

float heightAboveAnchor(TextBaseline baseline, float height, float ascent) {
    switch (baseline) {
        case TextBaseline::Middle:
            return height / 2;
        case TextBaseline::Alphabetic:
            return ascent;
        case TextBaseline::Bottom:
            return height;
        case TextBaseline::Top:
            break;
    }
    return 0;
}

}  // namespace

void Canvas::fillText(std::string_view text, float x, float y) {
    const Color color = faded(state_.fillColor);
    const float fontSize = state_.fontSize;
    const Affine anchor = state_.toWindow * Affine{fontSize, 0, 0, fontSize, x, y};
    if (color.alpha == 0 || fontSize <= 0 || !isFinite(anchor.apply({1, 1}))) {
        return;
    }
    const float share = shareLeftOfAnchor(state_.textAlign);
    float top = -heightAboveAnchor(state_.textBaseline, blockHeight(text), ascent);
    for (; !text.empty(); top += lineHeight) {
        if (const std::string_view line = takeLine(text); !line.empty()) {
            const float left = share > 0 ? -share * lineWidthInFontSizes(line) : 0;
            paintLine(line, anchor * Affine{.e = left, .f = top}, color);
        }
    }
}

Size Canvas::measureText(std::string_view text) {
    const float height = blockHeight(text);
    float width = 0;
    while (!text.empty()) {
        width = std::max(width, lineWidthInFontSizes(takeLine(text)));
    }
    return {width * state_.fontSize, height * state_.fontSize};
}

}  // namespace platform
