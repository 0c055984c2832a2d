#pragma once

// Quick ways to set up physics, for the lessons that have it.
#include "harness/world.hpp"

namespace harness {

inline std::vector<engine::Vector2> boxAt(engine::Vector2 center, engine::Vector2 size = {2, 2}) {
    const float left = center.x - size.x / 2;
    const float top = center.y - size.y / 2;
    return {{left, top}, {left + size.x, top}, {left + size.x, top + size.y}, {left, top + size.y}};
}

inline engine::Shape shapeOf(const std::vector<engine::Vector2>& corners) {
    return {.points = corners, .bounds = engine::boundsOf(corners)};
}

// A box with no body, placed by its centre.
inline engine::Collider& addWall(World& world, engine::Vector2 center,
                                 engine::Vector2 size = {2, 2}) {
    return world.scene().instantiate(center).addComponent<engine::Collider>(
        {.points = boxAt({}, size)});
}

// The same with one.
inline engine::RigidBody& addBody(World& world, engine::Vector2 center,
                                  const engine::RigidBody::Options& options = {},
                                  engine::Vector2 size = {2, 2}) {
    return addWall(world, center, size).gameObject().addComponent<engine::RigidBody>(options);
}

// A wide floor whose top is at y = 0.
inline engine::Collider& addFloor(World& world) {
    return addWall(world, {0, 50}, {2000, 100});
}

inline engine::Vector2 placeOf(const engine::Component& component) {
    return component.transform().position;
}

// Counts an object's fixed steps and collision events.
struct Ears : engine::Component {
    std::function<void()> whenStepped = [] {};
    std::function<void(const engine::Collision&)> whenHit =
        [](const engine::Collision& /*collision*/) {};
    int steps = 0;
    int enters = 0;
    int stays = 0;
    int exits = 0;
    engine::Vector2 normal{};  // of the latest Enter
    std::string otherName{};   // from the latest Enter or Exit

    void fixedUpdate() override {
        ++steps;
        whenStepped();
    }
    void onCollisionEnter(const engine::Collision& collision) override {
        ++enters;
        normal = collision.normal;
        otherName = collision.other.name;
        whenHit(collision);
    }
    void onCollisionStay(const engine::Collision& /*collision*/) override { ++stays; }
    void onCollisionExit(const engine::Collision& collision) override {
        ++exits;
        otherName = collision.other.name;
    }
};

inline Ears& listenTo(const engine::Component& component) {
    return component.gameObject().addComponent<Ears>();
}

// Moves something that has no body, as a game moves a platform.
inline void keepMoving(const engine::Component& component, engine::Vector2 velocity) {
    listenTo(component).whenStepped = [&component, velocity] {
        component.transform().position += velocity * engine::Time::fixedDeltaTime;
    };
}

}  // namespace harness
