#include "enemies.hpp"

#include <cmath>

#include "effects.hpp"
#include "outlines.hpp"
#include "shots.hpp"

namespace shooter {

constexpr float boltSpeed = 210;     // pixels per second
constexpr float entryHeight = 340;   // above its station
constexpr float warningSeconds = 1;  // for which the line of fire shows

void Hover::start() {
    station_ = transform().position;
    transform().position.y -= entryHeight;
}

void Hover::update() {
    age_ += time().deltaTime;
    const float stillToCome = entryHeight * std::exp(-2.5F * age_);
    transform().position =
        station_ + Vector2{sway_ * std::sin(age_), 8 * std::sin(2 * age_) - stillToCome};
}

void Turret::start() {
    untilShot_ = 1.5F + random().range(0, reloadSeconds_);
}

void Turret::update() {
    if (!target_) {
        target_ = scene().find("Ship");
        return;
    }
    aim_ = (target_->worldPosition() - gameObject().worldPosition()).normalized();
    untilShot_ -= time().deltaTime;
    if (untilShot_ <= 0) {
        untilShot_ = reloadSeconds_;
        fireFan(gameObject(), aim_, bolts_, 0.25F);
    }
}

void Turret::draw(Canvas& canvas) {
    const auto drawAlongAim = [&](float length, float width, Color color) {
        canvas.beginPath();
        canvas.moveTo(0, 0);
        canvas.lineTo(aim_.x * length, aim_.y * length);
        canvas.setLineWidth(width);
        canvas.setStrokeColor(color);
        canvas.stroke();
    };
    if (target_ && untilShot_ < warningSeconds) {
        canvas.setAlpha(0.6F * (1 - untilShot_ / warningSeconds));
        drawAlongAim(300, 1.5F, palette::sun);
        canvas.setAlpha(1);
    }
    drawAlongAim(18, 4, palette::paper);
    fillCircle(canvas, {}, 6, palette::sun);
}

Drone::Drone(float reloadSeconds) : GameObject("Drone") {
    tags = {"hostile"};
    addComponent<Polygon>({.points = outlines::drone(),
                           .fill = palette::dusk,
                           .stroke = palette::coral,
                           .lineWidth = 3});
    addComponent<Hover>(50.0F);
    addComponent<Turret>(reloadSeconds, 1);
    addComponent<Health>({.points = 2});
    addComponent<Collider>();
    addComponent<Wreck>(1.0F);
    addComponent<Bounty>(100);
}

Cruiser::Cruiser(float reloadSeconds, int health) : GameObject("Cruiser") {
    tags = {"hostile"};
    addComponent<Polygon>({.points = outlines::cruiser(),
                           .fill = palette::dusk,
                           .stroke = palette::violet,
                           .lineWidth = 3});
    addComponent<Hover>(-70.0F);
    addComponent<Turret>(reloadSeconds, 3);
    addComponent<Health>({.points = health});
    addComponent<Collider>();
    addComponent<Wreck>(2.0F);
    addComponent<Bounty>(400);
}

void fireFan(const GameObject& from, Vector2 direction, int bolts, float radiansApart) {
    for (int bolt = 0; bolt < bolts; ++bolt) {
        const Vector2 heading = direction.rotated(radiansApart * (bolt - (bolts - 1) / 2.0F));
        from.scene().instantiate<Bolt>(from.worldPosition() + heading * 20, heading * boltSpeed);
    }
}

}  // namespace shooter
