#pragma once

#include <functional>
#include <string>
#include <utility>

#include "engine/core/component.hpp"
#include "engine/math/bounds.hpp"

namespace engine {

struct ButtonOptions {
    std::string label{};
    Vector2 size{180, 48};
    std::function<void()> onClick{};
    float fontSize = 22;
    Color textColor{255, 255, 255};
    Color fill{52, 66, 110};
    Color hoverFill{76, 96, 158};
    Color pressedFill{36, 46, 80};
};

// A labelled box, centred on its object, that does something when it is clicked.
class Button : public Component, public ButtonOptions {
public:
    using Options = ButtonOptions;
    explicit Button(Options options) : Options(std::move(options)) {}

    void draw(Canvas& canvas) override;
    bool covers(Vector2 point) const override;

    void onMouseDown(Vector2 /*point*/) override { pressedNow_ = true; }
    void onMouseUpAsButton() override;
    void onMouseOver() override { hoveredNow_ = true; }
    void update() override;

private:
    Bounds box() const;

    // Renewed every frame, so that a button which is hidden by its own click does not stay lit.
    bool hoveredNow_ = false;
    bool pressedNow_ = false;
    Color shownFill_ = fill;
};

}  // namespace engine
