#pragma once

#include <functional>
#include <string>
#include <utility>

#include "style.hpp"

namespace shooter {

// Keeps the Text on its object up to date.
class Readout : public Component {
public:
    explicit Readout(std::function<std::string()> read) : read_(std::move(read)) {}

    void update() override { gameObject().getComponent<Text>()->text = read_(); }

private:
    std::function<std::string()> read_;
};

// One line, centred on its object. A Text would begin there.
class Label : public Component, public TextOptions {
public:
    using Options = TextOptions;
    explicit Label(Options options) : Options(std::move(options)) {}

    void draw(Canvas& canvas) override { drawLabel(canvas, text, {}, size, color); }
};

inline void addLabel(GameObject& object, std::string text, float size, Color color) {
    object.addComponent<Label>({.text = std::move(text), .size = size, .color = color});
}

// Does something when a key is pressed.
class Shortcut : public Component {
public:
    Shortcut(Key key, std::function<void()> action) : key_(key), action_(std::move(action)) {}

    void update() override {
        if (input().wasKeyPressed(key_)) {
            action_();
        }
    }

private:
    Key key_;
    std::function<void()> action_;
};

}  // namespace shooter
