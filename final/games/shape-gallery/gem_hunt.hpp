#pragma once

#include <vector>

#include "exhibit.hpp"

namespace shape_gallery {

// Steers the probe, which must fetch every gem and keep its bumps few.
class GemHunt : public Component {
public:
    std::vector<Ref<XRay>> exhibits{};
    std::vector<Ref<Collider>> gems{};

    explicit GemHunt(Collider& probe) : probe_(probe) {}

    void start() override { restart(); }
    void update() override;
    void draw(Canvas& canvas) override;

private:
    static constexpr int mostBumps = 3;

    void restart();
    void countBumps();
    void collectGems();
    bool isOver() const { return found_ == gems.size() || bumps_ > mostBumps; }

    Ref<Collider> probe_;
    std::size_t found_ = 0;
    int bumps_ = 0;
    bool wasTouching_ = false;
};

}  // namespace shape_gallery
