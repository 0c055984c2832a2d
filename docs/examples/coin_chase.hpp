#pragma once

// The game that docs/engine.md builds.
#include <string>

#include "engine/daybreak.hpp"

namespace coin_chase {
using namespace engine;

class Walker : public Component {
public:
    float speed = 240;  // pixels per second

    void update() override {
        const Vector2 direction = input().keyDirection().normalized();
        transform().position += direction * speed * time().deltaTime;
    }
};

struct Hero : GameObject {
    Hero() : GameObject("Hero") {
        addComponent<Polygon>({.points = shapes::triangle(20), .fill = "skyblue"});
        addComponent<Collider>();
        addComponent<RigidBody>();
        addComponent<Walker>();
    }
};

struct CoinTaken {};

struct Pickup : Component {
    void onTriggerEnter(const Collision& /*collision*/) override {
        events().fire(CoinTaken{});
        gameObject().destroy();
    }
};

struct Coin : GameObject {
    Coin() : GameObject("Coin") {
        addComponent<Circle>({.radius = 10, .fill = "gold"});
        addComponent<Collider>({.isTrigger = true});
        addComponent<Pickup>();
    }
};

struct Victory : Scene {
    void start() override {
        instantiate(screenSize() / 2)
            .addComponent<Text>({.text = "You win!", .size = 48, .align = TextAlign::Center});
    }
};

class Level : public Scene {
public:
    void start() override {
        instantiate<Hero>({100, 300});
        for (const float x : {200.0F, 350.0F, 500.0F}) {
            instantiate<Coin>({x, 300});
        }
        Text& label = instantiate({20, 20}).addComponent<Text>({.text = "Coins: 0"});
        events().listen<CoinTaken>(label, [this, &label](const CoinTaken& /*event*/) {
            label.text = "Coins: " + std::to_string(++coins_);
            if (coins_ == 3) {
                scenes().load<Victory>();
            }
        });
    }

private:
    int coins_ = 0;
};

inline platform::GameInfo describe() {
    return {.title = "Coin chase", .create = play<Level>({.letterbox = Vector2{800, 600}})};
}

}  // namespace coin_chase
