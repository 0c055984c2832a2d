#include "engine/sprites/sprite.hpp"

namespace engine {

void Sprite::draw(Canvas& canvas) {
    canvas.scale(flipX ? -1 : 1, flipY ? -1 : 1);
    frame.draw(canvas, tint);
}

}  // namespace engine
