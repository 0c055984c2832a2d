#include "trail.hpp"

#include <cmath>

#include "fox.hpp"

namespace runner {
namespace {

enum class Hazard { Stump, Bees, Thorns, Beetle };
constexpr int hazardKinds = 4;

// Walks to and fro. It is drawn facing right, and flipped to face left.
class Patrol : public Component {
public:
    void start() override {
        home_ = transform().position.x;
        sprite_ = gameObject().getComponent<Sprite>();
    }

    void update() override {
        const auto angle = static_cast<float>(std::fmod(time().time * 1.6 + home_, 2 * pi));
        transform().position.x = home_ + 12 * std::sin(angle);
        sprite_->flipX = std::cos(angle) < 0;
    }

private:
    float home_ = 0;
    Ref<Sprite> sprite_{};
};

GameObject& addAnimated(Scene& scene, Vector2 position, const Animation& animation) {
    GameObject& object = scene.instantiate(position);
    object.addComponent<Sprite>();
    object.addComponent<Animator>({.animation = animation});
    return object;
}

GameObject& addStill(Scene& scene, float x, std::string_view frame) {
    GameObject& object = scene.instantiate({x, 1});
    object.addComponent<Sprite>({.frame = artOf(scene).forest.frame(frame)});
    return object;
}

void makeHazard(GameObject& object, float halfWidth, float top, float bottom = 0) {
    object.addComponent<Collider>(
        {.points = {{-halfWidth, top}, {halfWidth, top}, {halfWidth, bottom}, {-halfWidth, bottom}},
         .isTrigger = true});
}

// In an arch that is `rise` high, or a row if that is 0.
void addCoins(Scene& scene, float middle, float rise) {
    for (const float along : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
        const Vector2 place{middle + 28 * along, -6 - rise * (1 - 0.55F * along * along)};
        GameObject& coin = addAnimated(scene, place, artOf(scene).coin);
        coin.tags = {"coin"};
        coin.zOrder = 1;
        coin.addComponent<Collider>({.radius = 5, .isTrigger = true, .isStatic = true});
    }
}

// Too tall to jump.
void addBees(Scene& scene, float x) {
    for (const Vector2 offset : {Vector2{0, -17}, Vector2{5, -31}, Vector2{-2, -45}}) {
        GameObject& bee =
            addAnimated(scene, {x + offset.x, offset.y}, artOf(scene).forest.animation("bee"));
        bee.getComponent<Sprite>()->flipX = true;
        makeHazard(bee, 5, -7, 5);
    }
    scene.instantiate({x, -31}).addComponent<AudioSource>(
        {.sound = artOf(scene).buzzing,
         .loops = true,
         .falloff = {.fullWithin = 40, .silentBeyond = 260},
         .listener = scene.find("Fox")});
}

void addHazard(Scene& scene, float x, Hazard hazard) {
    switch (hazard) {
        case Hazard::Thorns:
            makeHazard(addStill(scene, x, "thorns"), 5, -10);
            break;
        case Hazard::Stump:
            makeHazard(addStill(scene, x, "stump"), 4, -16);
            break;
        case Hazard::Beetle: {
            GameObject& beetle =
                addAnimated(scene, {x, 1}, artOf(scene).forest.animation("beetle"));
            beetle.addComponent<Patrol>();
            makeHazard(beetle, 5, -8);
            break;
        }
        case Hazard::Bees:
            addBees(scene, x);
            addCoins(scene, x, 0);
            return;
    }
    addCoins(scene, x, 36);
}

// Plants go behind the fox or in front of it, whichever was made first.
void addPlants(Scene& scene) {
    for (float x = -40; x < trailLength + viewSize.x; x += scene.random().range(25, 70)) {
        const bool isFern = scene.random().chance(0.5F);
        GameObject& plant = addStill(scene, std::round(x), isFern ? "fern" : "flower");
        plant.zOrder = isFern ? -1 : 3;
        plant.getComponent<Sprite>()->flipX = scene.random().chance(0.5F);
    }
}

}  // namespace

void addTrail(Scene& scene) {
    const float end = trailLength + viewSize.x;
    scene.instantiate().addComponent<Collider>(
        {.points = {{-50, 0}, {end, 0}, {end, groundDepth}, {-50, groundDepth}}, .isStatic = true});
    int count = 0;
    for (float x = 260; x < trailLength - 150; x += scene.random().range(120, 175)) {
        // The player meets one of each kind first.
        const int kind = count < hazardKinds ? count++ : scene.random().integer(0, hazardKinds - 1);
        addHazard(scene, std::round(x), static_cast<Hazard>(kind));
    }
    addStill(scene, trailLength + 6, "den");
    addPlants(scene);
}

void addSparkle(Scene& scene, Vector2 position) {
    const Animation& flash = artOf(scene).forest.animation("sparkle");
    GameObject& sparkle = addAnimated(scene, position, flash);
    sparkle.zOrder = 4;
    sparkle.getComponent<Animator>()->loops = false;
    sparkle.addComponent<Timer>({.seconds = static_cast<float>(flash.duration()),
                                 .action = [&sparkle] { sparkle.destroy(); }});
}

}  // namespace runner
