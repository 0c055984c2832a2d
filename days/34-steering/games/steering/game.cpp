#include <string>

#include "agent.hpp"
#include "exhibits.hpp"

namespace steering {

class Captions : public Component {
public:
    explicit Captions(const Exhibit& exhibit) : exhibit_(exhibit) {}

    void draw(Canvas& canvas) override {
        drawLabel(canvas, exhibit_.title, {400, 30}, 28, palette::paper);
        drawLabel(canvas, exhibit_.caption, {400, 62}, 16, palette::mist);
        drawLabel(canvas, "1 to 9: choose a behaviour", {140, 578}, 16, palette::mist);
        drawLabel(canvas, "→ velocity", {630, 578}, 16, palette::mint);
        drawLabel(canvas, "→ force", {735, 578}, 16, palette::coral);
    }

private:
    const Exhibit& exhibit_;
};

class ExhibitKeys : public Component {
public:
    void update() override;
};

class Playground : public Scene {
public:
    explicit Playground(int index = 1) : exhibit_(exhibits.at(index)) {}

    void start() override {
        exhibit_.build(*this);
        GameObject& panel = instantiate();
        panel.layer = "ui";
        panel.addComponent<Captions>(exhibit_);
        panel.addComponent<ExhibitKeys>();
    }

private:
    const Exhibit& exhibit_;
};

void ExhibitKeys::update() {
    for (const Key key : input().pressedKeys()) {
        if (key >= Key::Digit1 && key <= Key::Digit9) {
            scenes().load<Playground>(static_cast<int>(key) - static_cast<int>(Key::Digit1));
        }
    }
}

platform::GameInfo describe() {
    return {.title = "Steering",
            .summary = "Nine steering behaviours, with their forces drawn",
            .create = play<Playground>({.background = palette::night, .letterbox = fieldSize})};
}

}  // namespace steering
