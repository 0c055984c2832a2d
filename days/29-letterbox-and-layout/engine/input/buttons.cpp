#include "engine/input/buttons.hpp"

namespace engine {

void ButtonEdges::record(const ButtonSet& before, const ButtonSet& after) {
    pressed |= after & ~before;
    released |= before & ~after;
}

}  // namespace engine
