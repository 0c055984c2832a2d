#pragma once

#include "outlines.hpp"
#include "referee.hpp"
#include "ship.hpp"

namespace shooter {

// A row of shields, leftwards from its object. Those that are lost are dim.
class ShieldGauge : public Component {
public:
    explicit ShieldGauge(const Referee& referee) : referee_(referee) {}

    void draw(Canvas& canvas) override {
        for (int shield = 0; shield < fullShields; ++shield) {
            const Color color = shield < referee_.shields() ? palette::sky : palette::stone;
            fillPolygon(canvas, icon_, {-28.0F * shield, 0}, color);
        }
    }

private:
    const Referee& referee_;
    std::vector<Vector2> icon_ =
        shapes::transformed(outlines::ship(), Transform{.scale = {0.5F, 0.5F}}.matrix());
};

// The band that the readouts stand on.
class TopBar : public Component {
public:
    void draw(Canvas& canvas) override {
        const Bounds band{.max = {arena.x, 56}};
        canvas.setFillColor(palette::dusk);
        canvas.fillRect(band.min.x, band.min.y, band.size().x, band.size().y);
        canvas.setFillColor(palette::stone);
        canvas.fillRect(band.min.x, band.max.y, band.size().x, 2);
    }
};

}  // namespace shooter
