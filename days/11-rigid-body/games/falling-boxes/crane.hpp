#pragma once

#include <vector>

#include "box.hpp"

namespace falling_boxes {

// Swings to and fro with the next box, drops it, and judges the tower.
class Crane : public Component {
public:
    void update() override;
    void draw(Canvas& canvas) override;

private:
    static constexpr float goalLine = 215;
    static constexpr int mostMisses = 3;

    Vector2 hook() const;
    Vector2 nextSize() const;
    Color nextColor() const;
    int misses() const;
    bool isWon() const;
    bool isOver() const { return isWon() || misses() >= mostMisses; }
    void restart();

    std::vector<Ref<Landing>> boxes_{};
    float swing_ = 0;  // radians
    float untilReloaded_ = 0;
};

}  // namespace falling_boxes
