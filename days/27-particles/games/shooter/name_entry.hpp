#pragma once

#include <functional>
#include <utility>

#include "high_score.hpp"

namespace shooter {

// Asks who set the high score, and saves it.
class NameEntry : public Component {
public:
    explicit NameEntry(std::function<void()> onDone) : onDone_(std::move(onDone)) {}

    // Saved at once, so that closing the window here loses only the name.
    void start() override { save(); }

    void update() override {
        name_ = afterTyping(name_, input().typedText(), 12);
        name_.erase(0, name_.find_first_not_of(' '));  // Space may still be held from the fight
        if (input().wasKeyPressed(Key::Enter)) {
            save();
            gameObject().destroy();
            onDone_();
        }
    }

    void draw(Canvas& canvas) override {
        fillPolygon(canvas, shapes::rectangle(400, 60), {}, palette::dusk);
        strokePolygon(canvas, shapes::rectangle(400, 60), {}, palette::sky, 2);
        drawLabel(canvas, name_ + "_", {}, 30, palette::paper);
        drawLabel(canvas, "Type your name, then press Enter", {0, 58}, 18, palette::mist);
    }

private:
    void save() {
        HighScore& best = shared().get<HighScore>();
        best.name = name_.empty() ? "Pilot" : name_;
        best.store(saveFile());
    }

    std::function<void()> onDone_;
    std::string name_{};
};

}  // namespace shooter
