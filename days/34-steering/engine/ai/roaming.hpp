#pragma once

#include <utility>
#include <vector>

#include "engine/ai/boid.hpp"

namespace engine {

struct FollowPath : SteeringBehavior {
    const std::vector<Vector2> points;
    bool isLooped = true;
    float reach = 30;
    float slowingRadius = 150;
    std::size_t next = 0;  // the index of the point that it is making for

    explicit FollowPath(std::vector<Vector2> path) : points(std::move(path)) {}

    // If the boid is no further than `reach` from the next point, moves on by one: after the last
    // comes the first, if it is looped. Then seeks the next point; but at the last of a path that
    // is not looped, it arrives and stays. (0, 0) if there are no points.
    Vector2 force(const Boid& boid) override;
};

// Ambles, by seeking a point that drifts round a circle ahead of the boid.
struct Wander : SteeringBehavior {
    float distance = 100;  // to the circle's centre
    float radius = 40;
    float jitter = 4;  // about how many radians the point drifts in a second
    float angle = 0;   // of the point, from straight ahead

    Vector2 force(const Boid& boid) override;
};

struct Obstacle {
    Vector2 center{};
    float radius = 0;
};

// Swerves round the nearest obstacle in its way. Give it more weight than what it must overrule.
struct AvoidObstacles : SteeringBehavior {
    std::vector<Obstacle> obstacles;
    float lookAhead = 120;  // pixels
    float clearance = 20;   // to leave beside an obstacle

    explicit AvoidObstacles(std::vector<Obstacle> all) : obstacles(std::move(all)) {}
    Vector2 force(const Boid& boid) override;
};

// Goes where the arrow keys or W, A, S and D say, and brakes when they say nothing.
struct PlayerSteering : SteeringBehavior {
    Vector2 force(const Boid& boid) override;
};

}  // namespace engine
