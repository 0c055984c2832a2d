#pragma once

#include <string>
#include <utility>

#include "engine/core/component.hpp"

namespace engine {

struct TextOptions {
    std::string text{};  // UTF-8; a newline starts another line
    float size = 24;     // of the font
    Color color{255, 255, 255};
    float lineSpacing = 1.25F;  // from the top of one line to the top of the next, in font sizes

    // The point of the text that is at the object's position. Each line is aligned by itself.
    TextAlign align = TextAlign::Left;
    float verticalAnchor = 0;  // 0 is the top of the first line, and 1 the bottom of the last
};

// Shows words. They move, turn and scale with the object, like anything else that it draws.
class Text : public Component, public TextOptions {
public:
    using Options = TextOptions;
    explicit Text(Options options = {}) : Options(std::move(options)) {}

    void draw(Canvas& canvas) override;

private:
    // Draws each line in the canvas's present style: the first at (0, 0), and each of the others,
    // empty ones too, `lineSpacing` font sizes below the one before.
    void drawLines(Canvas& canvas) const;

    // From the top of the first line to the bottom of the last. Each is one font size tall.
    float blockHeight() const;
};

}  // namespace engine
