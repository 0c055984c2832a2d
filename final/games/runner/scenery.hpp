#pragma once

#include "fox.hpp"

namespace runner {

// Adds the camera, which follows the fox, and the landscape, which follows the camera.
void addScenery(Scene& scene, Fox& fox);

}  // namespace runner
