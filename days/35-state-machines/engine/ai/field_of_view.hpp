#pragma once

#include "engine/core/game_object.hpp"

namespace engine {

struct FieldOfViewOptions {
    float range = 200;
    float angle = pi / 2;       // from one edge to the other
    Color color = transparent;  // to draw it in
};

// What an object can see: a slice of a disc, centred on its x axis. Like a shape, it turns and
// scales with the object. Nothing blocks the view.
class FieldOfView : public Component, public FieldOfViewOptions {
public:
    using Options = FieldOfViewOptions;
    explicit FieldOfView(Options options = {}) : Options(options) {}

    // Whether this point of the world is both in range and within the angle.
    bool canSee(Vector2 point) const;

    void draw(Canvas& canvas) override;
};

}  // namespace engine
