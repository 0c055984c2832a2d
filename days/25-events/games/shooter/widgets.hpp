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

// Text that is centred on an object.
inline Text& addLabel(GameObject& object, std::string text, float size, Color color) {
    return object.addComponent<Text>({.text = std::move(text),
                                      .size = size,
                                      .color = color,
                                      .align = TextAlign::Center,
                                      .verticalAnchor = 0.5F});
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

// A button that fires a `Choice`, and has a key that does the same. It knows nothing else.
template <typename Choice>
void addButton(GameObject& object, const std::string& label, Key key) {
    const auto choose = [&object] { object.scene().events().fire(Choice{}); };
    object.addComponent<Button>(
        {.label = label, .size = {220, 46}, .onClick = choose, .fontSize = 20});
    object.addComponent<Shortcut>(key, choose);
}

}  // namespace shooter
