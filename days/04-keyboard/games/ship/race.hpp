#pragma once

#include <array>

#include "pilot.hpp"

namespace ship {

// Stars to fly through in order, against the clock.
class Race : public Component {
public:
    explicit Race(Pilot& pilot) : pilot_(pilot) {}

    void update() override;
    void draw(Canvas& canvas) override;

private:
    static constexpr std::array<Vector2, 7> stars{
        {{150, 480}, {150, 180}, {490, 180}, {680, 370}, {680, 110}, {330, 340}, {80, 90}}};
    static constexpr float reach = 42;
    static constexpr int secondsAllowed = 12;

    bool isWon() const { return collected_ == stars.size(); }
    bool isOver() const { return isWon() || framesLeft_ == 0; }

    Pilot& pilot_;
    std::size_t collected_ = 0;
    int framesLeft_ = secondsAllowed * 60;
};

}  // namespace ship
