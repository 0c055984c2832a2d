#include "level.hpp"

#include "terrain.hpp"

namespace platformer {
namespace {

void addBlock(Scene& scene, Vector2 topLeft, Vector2 bottomRight) {
    scene.instantiate<Block>(topLeft, bottomRight - topLeft);
}

// A gap that needs a run-up, a floor of tiles, and a shaft to climb from wall to wall.
void buildShaft(Scene& scene) {
    addBlock(scene, {0, 540}, {200, 600});
    scene.instantiate<Spikes>({200, 570}, 6);
    for (int tile = 0; tile < 10; ++tile) {
        scene.instantiate<Block>({350.0F + 43 * tile, 540}, Vector2{43, 60},
                                 tile % 2 == 0 ? palette::mint : palette::moss);
    }
    addBlock(scene, {640, 220}, {680, 440});
    addBlock(scene, {780, -200}, {800, 600});
}

void buildCrossing(Scene& scene) {
    addBlock(scene, {540, 220}, {640, 250});
    scene.instantiate<MovingPlatform>({425, 220}, Vector2{-250, 0});
    addBlock(scene, {0, 220}, {170, 250});
    scene.instantiate<Flag>({60, 220});
}

}  // namespace

void buildLevel(Scene& scene) {
    addBlock(scene, {-40, -200}, {0, 600});
    buildShaft(scene);
    buildCrossing(scene);
}

}  // namespace platformer
