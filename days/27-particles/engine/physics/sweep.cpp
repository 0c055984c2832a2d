#include "engine/physics/sweep.hpp"

#include <algorithm>

#include "engine/physics/seams.hpp"

namespace engine {
namespace {

Vector2 motionOf(const Collider& collider) {
    return collider.body != nullptr ? collider.body->motion : Vector2{};
}

}  // namespace

std::optional<float> timeOfImpact(Shape& mover, Vector2 motion, const Shape& obstacle,
                                  float depth) {
    constexpr int mostAdvances = 32;
    float share = 0;
    for (int advance = 0; advance < mostAdvances; ++advance) {
        const Separation found = shapeSeparation(mover, obstacle);
        const float distance = found.gap + depth;
        if (distance <= depth / 10) {
            return advance > 0 ? std::optional(share) : std::nullopt;
        }
        // There can be no hit until the gap along this normal has closed, so go that far at once.
        const float closing = -motion.dot(found.normal);
        if (distance > closing * (1 - share)) {
            return std::nullopt;
        }
        share += distance / closing;
        mover.moveBy(motion * (distance / closing));
    }
    return std::nullopt;
}

std::optional<float> firstHit(const Shape& moved, Vector2 motion, const Shape& obstacle,
                              Shape& probe) {
    probe = moved;
    probe.moveBy(-motion);
    // Deep enough that sliding along a floor is no hit, yet not more than thin shapes can overlap.
    const Vector2 size = moved.bounds.size() + obstacle.bounds.size();
    const float depth = std::clamp(std::min(size.x, size.y) / 4, 0.001F, lowestStep);
    return timeOfImpact(probe, motion, obstacle, depth);
}

bool isSwept(const Pair& pair) {
    return (pair.first->body != nullptr && pair.first->body->isSwept) ||
           (pair.second->body != nullptr && pair.second->body->isSwept);
}

Vector2 relativeMotion(const Pair& pair) {
    return motionOf(*pair.first) - motionOf(*pair.second);
}

Bounds reachOf(const Shape& first, const Pair& pair) {
    return first.bounds.sweptBy(-motionOf(*pair.first)).sweptBy(motionOf(*pair.second));
}

void noteFirstHit(const Pair& pair, Shape& probe) {
    float earliest = 1;
    for (const Shape& first : pair.first->placedShapes()) {
        for (const Shape& second : pair.second->placedShapes()) {
            earliest = std::min(earliest,
                                firstHit(first, relativeMotion(pair), second, probe).value_or(1));
        }
    }
    for (RigidBody* body : {pair.first->body, pair.second->body}) {
        if (body != nullptr) {
            body->firstHitShare = std::min(body->firstHitShare, earliest);
        }
    }
}

}  // namespace engine
