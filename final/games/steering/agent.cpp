#include "agent.hpp"

#include <array>
#include <cmath>

namespace steering {
namespace {

void drawArrow(Canvas& canvas, Vector2 from, Vector2 step, Color color) {
    if (step.magnitude() < 4) {
        return;
    }
    const Vector2 back = step.normalized() * -8;
    strokePolygon(canvas, std::array{Vector2{}, step + back / 2}, from, color, 2);
    fillPolygon(canvas, std::array{Vector2{}, back.rotated(0.5F), back.rotated(-0.5F)}, from + step,
                color);
}

}  // namespace

void ForceView::lateUpdate() {
    if (trail_.empty() || (trail_.back() - transform().position).magnitude() > 10) {
        trail_.push_back(transform().position);
    }
    if (trail_.size() > 24) {
        trail_.pop_front();
    }
}

void ForceView::draw(Canvas& canvas) {
    gameObject().worldMatrix().inverse().value_or(Matrix{}).applyToCanvas(canvas);
    for (std::size_t index = 0; index < trail_.size(); ++index) {
        canvas.setAlpha(0.6F * index / trail_.size());
        fillPolygon(canvas, shapes::rectangle(3, 3), trail_[index], color_);
    }
    canvas.setAlpha(1);

    constexpr float arrowScale = 0.4F;
    const Ref<Boid> boid = gameObject().getComponent<Boid>();
    drawArrow(canvas, boid->position(), boid->velocity * arrowScale, palette::mint);
    for (const auto& behavior : gameObject().getComponents<SteeringBehavior>()) {
        drawArrow(canvas, boid->position(), behavior->lastForce * arrowScale, palette::coral);
    }
}

void WrapAround::lateUpdate() {
    Vector2& position = transform().position;
    position.x -= fieldSize.x * std::floor(position.x / fieldSize.x);
    position.y -= fieldSize.y * std::floor(position.y / fieldSize.y);
}

Agent::Agent(Color color, float maxSpeed)
    : GameObject("Agent"), boid(addComponent<Boid>({.maxSpeed = maxSpeed, .banking = 1})) {
    addComponent<WrapAround>();
    addComponent<ForceView>(color);
    addComponent<Polygon>({.points = {{18, 0}, {-12, 13}, {-6, 0}, {-12, -13}}, .fill = color});
}

}  // namespace steering
