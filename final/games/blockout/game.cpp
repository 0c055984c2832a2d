#include <memory>

#include "actors.hpp"
#include "platform/game.hpp"
#include "scenery.hpp"

namespace blockout {
namespace {

void drawLevel(Canvas& canvas) {
    drawLedge(canvas, {0, 530}, 330, 70);
    drawLedge(canvas, {450, 530}, 350, 70);
    drawLedge(canvas, {170, 370}, 120, 26);
    drawLedge(canvas, {520, 290}, 170, 26);
    drawHero(canvas, {110, 508});
    drawEnemy(canvas, {620, 499});
    for (const Vector2 place : {Vector2{230, 330}, {400, 240}, {570, 250}, {640, 250}}) {
        drawPrize(canvas, place);
    }
}

void drawStatus(Canvas& canvas) {
    drawLabel(canvas, "♥ ♥ ♥", {80, 40}, 30, palette::coral);
    drawLabel(canvas, "DAYBREAK", {400, 40}, 40, palette::paper);

    // A clock with a third of its time gone.
    fillCircle(canvas, {750, 40}, 24, palette::slate);
    fillSlice(canvas, {750, 40}, 20, pi / 6, 3 * pi / 2, palette::mint);
}

// One screen of a game, in plain shapes: the quickest way to see whether an idea looks right.
class Blockout : public platform::Game {
public:
    void runFrame(const platform::Frame& /*frame*/, Canvas& canvas) override {
        const auto letterbox =
            Letterbox::fit({800, 600}, {canvas.size().width, canvas.size().height});
        canvas.save();
        letterbox.applyToCanvas(canvas);

        // Like paint, what comes later covers what came before.
        drawSky(canvas);
        drawSunrise(canvas);
        drawHills(canvas);
        drawLevel(canvas);
        drawStatus(canvas);

        canvas.restore();
        letterbox.drawBars(canvas, "black");
    }
};

}  // namespace

platform::GameInfo describe() {
    return {.title = "Blockout",
            .summary = "A game screen, blocked out in shapes",
            .create = [](platform::Host& /*host*/) { return std::make_unique<Blockout>(); }};
}

}  // namespace blockout
