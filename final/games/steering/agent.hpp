#pragma once

#include <deque>

#include "palette.hpp"

namespace steering {

inline constexpr Vector2 fieldSize{800, 600};

// Draws where its boid has been, its velocity, and the force of each behaviour. It undoes its
// object's transform, because all of those are in the world's space.
class ForceView : public Component {
public:
    explicit ForceView(Color color) : color_(color) {}

    void lateUpdate() override;
    void draw(Canvas& canvas) override;

private:
    Color color_;
    std::deque<Vector2> trail_{};
};

// What leaves by one edge comes back by the other.
class WrapAround : public Component {
public:
    void lateUpdate() override;
};

// A dart that goes wherever its behaviours take it. It begins with none.
struct Agent : GameObject {
    Boid& boid;

    explicit Agent(Color color, float maxSpeed = 200);
};

}  // namespace steering
