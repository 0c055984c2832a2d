#include "things.hpp"

#include <cmath>

#include "quest.hpp"

namespace tile_quest {
namespace {

using namespace engine;

// Only the hero has a rigid body, so whatever enters a trigger is the hero.
void addTrigger(GameObject& object, float width, float height, Vector2 offset = {}) {
    object.addComponent<Collider>(
        {.points = shapes::rectangle(width, height), .offset = offset, .isTrigger = true});
}

void addTriggerFromMap(GameObject& object, const Values& values) {
    addTrigger(object, static_cast<float>(values.number("width")),
               static_cast<float>(values.number("height")));
}

struct Collectable : Component {
    void start() override { ++shared().get<Quest>().gemsInLevel; }

    void onTriggerEnter(const Collision& /*collision*/) override {
        ++shared().get<Quest>().gemsFound;
        gameObject().destroy();
    }
};

struct Checkpoint : Component {
    void onTriggerEnter(const Collision& /*collision*/) override {
        shared().get<Quest>().checkpoint = gameObject().worldPosition();
    }
};

struct Harmful : Component {
    void onTriggerEnter(const Collision& collision) override {
        collision.other.sendMessage(Hurt{});
    }
};

struct Goal : Component {
    void onTriggerEnter(const Collision& /*collision*/) override {
        shared().get<Quest>().hasWon = true;
    }
};

class Prowler : public Component {
public:
    explicit Prowler(float range) : range_(range) {}

    void start() override { home_ = transform().position.x; }

    void fixedUpdate() override {
        float& x = transform().position.x;
        if (std::abs(x - home_) > range_) {
            direction_ = x > home_ ? -1 : 1;
        }
        x += direction_ * speed * Time::fixedDeltaTime;
        transform().scale.x = direction_;
    }

    void onTriggerEnter(const Collision& collision) override {
        Vector2& velocity = collision.other.getComponent<RigidBody>()->velocity;
        if (velocity.y > stompSpeed) {
            velocity.y = -reboundSpeed;
            gameObject().destroy();
        } else {
            collision.other.sendMessage(Hurt{});
        }
    }

private:
    static constexpr float speed = 20;  // pixels per second
    static constexpr float stompSpeed = 40;
    static constexpr float reboundSpeed = 190;

    float range_;
    float home_ = 0;
    float direction_ = 1;
};

}  // namespace

Gem::Gem() : GameObject("Gem") {
    addTrigger(*this, 12, 14);
    addComponent<Collectable>();
}

Signpost::Signpost() : GameObject("Signpost") {
    addTrigger(*this, 8, 96);  // too tall to jump over
    addComponent<Checkpoint>();
}

Slime::Slime(const Values& values) : GameObject("Slime") {
    addTrigger(*this, 11, 8, {0, 4});
    addComponent<Prowler>(static_cast<float>(values.number("range", 16)));
    addComponent<Interpolation>();
}

Hazard::Hazard(const Values& values) : GameObject("Hazard") {
    addTriggerFromMap(*this, values);
    addComponent<Harmful>();
}

Exit::Exit(const Values& values) : GameObject("Exit") {
    addTriggerFromMap(*this, values);
    addComponent<Goal>();
}

}  // namespace tile_quest
