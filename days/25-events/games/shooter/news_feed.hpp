#pragma once

#include <algorithm>
#include <deque>
#include <string>

#include "messages.hpp"

namespace shooter {

// Lists what has just happened. It needs no Ref to anything: it only listens.
class NewsFeed : public Component {
public:
    void start() override {
        events().listen<EnemyDestroyed>(*this, [this](const EnemyDestroyed& enemy) {
            post(enemy.name + " down  +" + std::to_string(enemy.points), palette::sun);
        });
        events().listen<WaveBegan>(*this, [this](const WaveBegan& wave) {
            post("Incoming: " + wave.name, palette::paper);
        });
        events().listen<ShipDamaged>(
            *this, [this](const ShipDamaged& /*hit*/) { post("Shield lost", palette::coral); });
    }

    void draw(Canvas& canvas) override {
        canvas.setFontSize(14);
        canvas.setTextBaseline(TextBaseline::Top);
        for (const Item& item : items_) {
            canvas.setAlpha(std::clamp(static_cast<float>(item.goneAt - time().time), 0.0F, 1.0F));
            canvas.setFillColor(item.color);
            canvas.fillText(item.text, 0, 0);
            canvas.translate(0, 19);
        }
    }

private:
    struct Item {
        std::string text{};
        Color color{};
        double goneAt = 0;
    };

    void post(const std::string& text, Color color) {
        items_.push_front({text, color, time().time + 5});
        items_.resize(std::min<std::size_t>(items_.size(), 5));
    }

    std::deque<Item> items_{};  // newest first
};

}  // namespace shooter
