#include "throw.hpp"

#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace frame_rate {
namespace {

constexpr Vector2 launchPoint{20, 174};
constexpr Vector2 launchVelocity{200, -300};
constexpr Vector2 gravity{0, 380};

// Leaves a dot wherever its object is drawn, and tells how far it has got.
class Strobe : public Component {
public:
    Strobe(Color color, std::string name, float labelX)
        : color_(color), name_(std::move(name)), labelX_(labelX) {}

    void lateUpdate() override {
        if (dots_.empty() || dots_.back() != transform().position) {
            dots_.push_back(transform().position);
        }
    }

    void draw(Canvas& canvas) override {
        fillCircle(canvas, {}, 6, color_);
        canvas.translate(-transform().position.x, -transform().position.y);
        for (const Vector2 dot : dots_) {
            canvas.fillRect(dot.x - 1, dot.y - 1, 2, 2);
        }
        const long distance = std::lround(transform().position.x - launchPoint.x);
        drawLabel(canvas, name_ + " " + std::to_string(distance), {labelX_, 190}, 13, color_);
    }

private:
    Color color_;
    std::string name_;
    float labelX_;
    std::vector<Vector2> dots_{};
};

// The obvious way, and the wrong one: the longer the frames, the further it flies.
class StepEachFrame : public Component {
public:
    void update() override {
        if (transform().position.y <= launchPoint.y) {
            transform().position += velocity_ * time().deltaTime;
            velocity_ += gravity * time().deltaTime;
        }
    }

private:
    Vector2 velocity_ = launchVelocity;
};

class StopOnLanding : public Component {
public:
    void onCollisionEnter(const Collision& /*collision*/) override {
        gameObject().getComponent<RigidBody>()->velocity = {};
    }
};

}  // namespace

void Throw::start() {
    GameObject& ground = instantiate({panelSize.x / 2, 201});
    ground.addComponent<Polygon>(
        {.points = shapes::rectangle(panelSize.x, 40), .fill = Color{32, 36, 72}});
    ground.addComponent<Collider>();

    GameObject& naive = instantiate(launchPoint);
    naive.addComponent<StepEachFrame>();
    naive.addComponent<Strobe>(palette::coral, "a step a frame:", 230);

    GameObject& ball = instantiate(launchPoint);
    ball.addComponent<Collider>({.radius = 6});
    ball.addComponent<RigidBody>({.velocity = launchVelocity, .gravity = gravity});
    ball.addComponent<StopOnLanding>();
    if (interpolates_) {
        ball.addComponent<Interpolation>();
    }
    ball.addComponent<Strobe>(palette::mint, "fixed steps:", 90);
}

}  // namespace frame_rate
