#include "gem_hunt.hpp"

#include <algorithm>
#include <string>

namespace shape_gallery {

void GemHunt::restart() {
    probe_->transform().position = {400, 300};
    found_ = 0;
    bumps_ = 0;
    for (const Ref<Collider>& gem : gems) {
        gem->gameObject().setActive(true);
    }
}

void GemHunt::update() {
    if (input().isKeyDown(Key::R)) {
        restart();
    }
    Vector2& position = probe_->transform().position;
    position += input().keyDirection().normalized() * 180 * time().deltaTime;
    position = {std::clamp(position.x, 0.0F, 800.0F), std::clamp(position.y, 0.0F, 600.0F)};
    if (!isOver()) {
        countBumps();
        collectGems();
    }
}

void GemHunt::countBumps() {
    const bool isTouching =
        std::any_of(exhibits.begin(), exhibits.end(),
                    [](const Ref<XRay>& exhibit) { return exhibit->isTouched(); });
    if (isTouching && !wasTouching_) {
        ++bumps_;
    }
    wasTouching_ = isTouching;
}

void GemHunt::collectGems() {
    for (const Ref<Collider>& gem : gems) {
        if (!wasTouching_ && gem->gameObject().isActive() && gem->overlaps(*probe_)) {
            gem->gameObject().setActive(false);
            ++found_;
        }
    }
}

void GemHunt::draw(Canvas& canvas) {
    drawLabel(canvas, "Gems " + std::to_string(found_) + " of " + std::to_string(gems.size()),
              {90, 26}, 20, palette::sun);
    drawLabel(canvas, "Bumps " + std::to_string(bumps_) + " of " + std::to_string(mostBumps),
              {705, 26}, 20, palette::coral);
    drawLabel(canvas, "Arrows: fetch the gems, but mind the exhibits     R: restart", {400, 582},
              16, palette::mist);
    if (isOver()) {
        drawLabel(canvas, bumps_ > mostBumps ? "Thrown out!" : "A perfect theft!", {400, 30}, 36,
                  palette::paper);
    }
}

}  // namespace shape_gallery
