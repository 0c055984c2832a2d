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
    addBlock(scene, {780, 220}, {950, 600});
}

void buildCrossing(Scene& scene) {
    scene.instantiate<MovingPlatform>({955, 220}, Vector2{330, 0});
    scene.instantiate<Spikes>({950, 570}, 18);
    addBlock(scene, {1400, 220}, {1520, 600});
}

void buildDescent(Scene& scene) {
    scene.instantiate<Spikes>({1520, 570}, 12);
    addBlock(scene, {1620, 340}, {1740, 366});
    addBlock(scene, {1820, 480}, {2000, 600});
    scene.instantiate<Flag>({1930, 480});
}

}  // namespace

void buildLevel(Scene& scene) {
    addBlock(scene, {-40, -200}, {0, 600});
    addBlock(scene, {levelSize.x, -200}, {levelSize.x + 40, 600});
    buildShaft(scene);
    buildCrossing(scene);
    buildDescent(scene);
}

}  // namespace platformer
