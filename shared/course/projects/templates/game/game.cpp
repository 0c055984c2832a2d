// A small game to make your own: steer the ship, and catch the stars before the time runs out.
#include <algorithm>
#include <string>

#include "engine/daybreak.hpp"

namespace my_game {

using namespace engine;

constexpr int starsToCatch = 10;
constexpr float secondsAllowed = 15;

// A component is one thing that an object does.
class Pilot : public Component {
public:
    float speed = 360;  // pixels per second

    void update() override {
        Vector2& position = transform().position;
        position += input().keyDirection().normalized() * speed * time().deltaTime;
        position.x = std::clamp(position.x, 0.0F, screenSize().x);
        position.y = std::clamp(position.y, 0.0F, screenSize().y);
    }
};

class Spin : public Component {
public:
    float speed = 2;  // radians per second

    void update() override { transform().rotation += speed * time().deltaTime; }
};

// A prefab is an object that comes with its components.
struct Ship : GameObject {
    Ship() : GameObject("Ship") {
        addComponent<Polygon>({.points = shapes::regularPolygon(6, 20), .fill = "skyblue"});
        addComponent<Pilot>();
    }
};

struct Star : GameObject {
    Star() : GameObject("Star") {
        addComponent<Polygon>({.points = shapes::star(5, 18, 8), .fill = "gold"});
        addComponent<Spin>();
    }
};

// Keeps the score and the clock.
class Referee : public Component {
public:
    void start() override {
        ship_ = scene().find("Ship");
        star_ = scene().find("Star");
        moveStar();
    }

    void update() override {
        if (isOver()) {
            if (input().isKeyDown(Key::Space)) {
                caught_ = 0;
                secondsLeft_ = secondsAllowed;
            }
            return;
        }
        secondsLeft_ -= time().deltaTime;
        if ((ship_->transform().position - star_->transform().position).magnitude() < reach) {
            ++caught_;
            moveStar();
        }
    }

    void draw(Canvas& canvas) override {
        const Vector2 screen = screenSize();
        drawLabel(canvas, status(), {screen.x / 2, 30}, 24, "white");
        drawLabel(canvas, "Arrow keys steer", {screen.x / 2, screen.y - 24}, 16, "gray");
    }

private:
    static constexpr float reach = 36;  // pixels

    bool isOver() const { return caught_ == starsToCatch || secondsLeft_ <= 0; }

    void moveStar() {
        const Vector2 share{random().range(0.1F, 0.9F), random().range(0.2F, 0.8F)};
        star_->transform().position = screenSize().scaled(share);
    }

    std::string status() const {
        if (isOver()) {
            const std::string verdict = caught_ == starsToCatch ? "You win!" : "Out of time.";
            return verdict + " Press Space to play again";
        }
        return std::to_string(starsToCatch - caught_) + " stars to go, " +
               std::to_string(static_cast<int>(secondsLeft_) + 1) + " s left";
    }

    Ref<GameObject> ship_{};
    Ref<GameObject> star_{};
    int caught_ = 0;
    float secondsLeft_ = secondsAllowed;
};

// A scene is one screen of the game.
struct Level : Scene {
    void start() override {
        instantiate<Star>();
        instantiate<Ship>(screenSize() / 2);
        instantiate().addComponent<Referee>();
    }
};

platform::GameInfo describe() {
    return {.title = "My game", .summary = "Catch the stars in time", .create = play<Level>()};
}

}  // namespace my_game
