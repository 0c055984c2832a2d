#include "level.hpp"

#include "machines.hpp"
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

// Push the light crate onto the sensor, and the lift will go up to the flag.
void buildYard(Scene& scene) {
    scene.instantiate<Checkpoint>({1460, 190});
    addBlock(scene, {1520, 540}, {2100, 600});
    addBlock(scene, {1880, 516}, {1900, 540});
    scene.instantiate<Crate>({1760, 518}, 44, 0.5F, palette::amber);
    scene.instantiate<Crate>({1990, 512}, 56, 30, palette::slate);
    scene.instantiate<Crate>({1990, 468}, 32, 0.3F, palette::amber);
    scene.instantiate<Lift>({2100, 540}, scene.instantiate<Sensor>({1855, 520}), 320);
    addBlock(scene, {2200, 220}, {2400, 600});
    scene.instantiate<Flag>({2320, 220});
}

void scatterCoins(Scene& scene) {
    for (const Vector2 place : {Vector2{275, 410},
                                {480, 515},
                                {560, 515},
                                {730, 380},
                                {660, 190},
                                {1100, 190},
                                {1180, 110},
                                {1260, 190},
                                {1680, 400},
                                {1990, 400},
                                {2160, 380},
                                {2160, 300}}) {
        scene.instantiate<Coin>(place);
    }
}

}  // namespace

void buildLevel(Scene& scene) {
    addBlock(scene, {-40, -200}, {0, 600});
    addBlock(scene, {levelSize.x, -200}, {levelSize.x + 40, 600});
    buildShaft(scene);
    buildCrossing(scene);
    buildYard(scene);
    scatterCoins(scene);
}

}  // namespace platformer
