#include "engine/time/tween.hpp"

namespace engine {

void Tween::advance(float elapsed) {
    age_ += elapsed;
    const bool isDone = age_ >= seconds;
    apply(ease(isDone ? 1 : age_ / seconds));
    if (isDone) {
        remove();
        onDone();
    }
}

}  // namespace engine
