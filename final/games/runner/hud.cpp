#include "hud.hpp"

#include <algorithm>
#include <cmath>

namespace runner {
namespace {

struct Record {
    int mostCoins = 0;
};

void drawMessage(Canvas& canvas, std::string_view headline, std::string_view detail) {
    canvas.setFillColor({night.red, night.green, night.blue, 200});
    canvas.fillRect(0, 112, screen.x, 136);
    drawLabel(canvas, headline, {screen.x / 2, 162}, 52, gold);
    drawLabel(canvas, detail, {screen.x / 2, 216}, 22, cream);
}

}  // namespace

void Hud::start() {
    for (int index = 0; index < Fox::mostHearts; ++index) {
        GameObject& heart = scene().instantiate({38 + 40 * static_cast<float>(index), 34});
        heart.setParent(&gameObject());
        heart.transform().scale = {pixelSize, pixelSize};
        hearts_.emplace_back(heart.addComponent<Sprite>());
    }
}

void Hud::update() {
    for (int index = 0; index < Fox::mostHearts; ++index) {
        hearts_[index]->frame =
            artOf(*this).forest.frame(index < fox_->hearts() ? "heart" : "heart-empty");
    }
    int& best = shared().get<Record>().mostCoins;
    best = std::max(best, fox_->coins());
}

void Hud::draw(Canvas& canvas) {
    drawProgressBar(canvas, 28, fox_->progress());
    drawLabel(canvas, "Coins " + std::to_string(fox_->coins()), {screen.x - 84, 34}, 26, gold);
    const std::string keys = "Space or ↑  jump      ↓  slide      R  restart";
    const std::string sound =
        audio().isMuted() ? "muted" : std::to_string(std::lround(audio().volume() * 100)) + "%";
    drawLabel(canvas, keys + "      M  mute      − =  volume " + sound,
              {screen.x / 2, screen.y - 22}, 18, cream);
    drawBanner(canvas);
}

void Hud::drawBanner(Canvas& canvas) const {
    if (fox_->phase() == Fox::Phase::Waiting) {
        drawMessage(canvas, "Dawn Dash", "Get the fox home by sunrise. Press Space to run.");
    } else if (fox_->isOver()) {
        drawMessage(canvas, fox_->phase() == Fox::Phase::Home ? "Home at last!" : "Worn out",
                    "Best haul " + std::to_string(shared().get<Record>().mostCoins) +
                        ". Press R to run again.");
    }
}

void drawProgressBar(Canvas& canvas, float y, float progress) {
    constexpr float width = 400;
    constexpr float left = (screen.x - width) / 2;
    canvas.setFillColor({75, 50, 112});
    canvas.fillRect(left - pixelSize, y - pixelSize, width + 2 * pixelSize, 5 * pixelSize);
    canvas.setFillColor(gold);
    canvas.fillRect(left, y, width * progress, 3 * pixelSize);
}

}  // namespace runner
