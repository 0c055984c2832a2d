#include "engine/graphics/text.hpp"

#include <algorithm>
#include <string_view>

namespace engine {

void Text::draw(Canvas& canvas) {
    canvas.setFontSize(size);
    canvas.setFillColor(color);
    canvas.setTextBaseline(TextBaseline::Top);
    canvas.setTextAlign(align);
    canvas.translate(0, -verticalAnchor * blockHeight());
    drawLines(canvas);
}

void Text::drawLines(Canvas& canvas) const {
    float top = 0;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        canvas.fillText(std::string_view(text).substr(begin, end - begin), 0, top);
        top += size * lineSpacing;
        begin = end + 1;
    }
}

float Text::blockHeight() const {
    const auto newlines = std::count(text.begin(), text.end(), '\n');
    return size + newlines * size * lineSpacing;
}

}  // namespace engine
