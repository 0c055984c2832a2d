#include "bench/drawing/scenes.hpp"

namespace bench {
namespace {

using namespace engine;

class Drift : public Component {
public:
    Drift(Vector2 velocity, float spin) : velocity_(velocity), spin_(spin) {}

    void update() override {
        const float seconds = time().deltaTime;
        transform().position += velocity_ * seconds;
        transform().rotation += spin_ * seconds;
    }

private:
    Vector2 velocity_;
    float spin_;
};

class Tally : public Component {
public:
    Tally(Text& label, int count) : label_(label), count_(count) {}

    void update() override { label_->text = "Score " + std::to_string(++count_); }

private:
    Ref<Text> label_;
    int count_;
};

}  // namespace

std::vector<Actor> seededActors(int count) {
    Random random(1);
    const auto channel = [&] { return static_cast<std::uint8_t>(random.integer(80, 255)); };
    std::vector<Actor> actors(count);
    for (Actor& actor : actors) {
        actor.position = {random.range(0, drawingSize.width), random.range(0, drawingSize.height)};
        const float heading = random.range(-pi, pi);
        actor.velocity = Vector2::fromPolar(heading, random.range(20, 120));
        actor.spin = random.range(-3, 3);
        actor.sides = random.integer(3, 8);
        actor.radius = random.range(4, 12);
        actor.color = {channel(), channel(), channel()};
    }
    return actors;
}

platform::Image benchSheet() {
    std::vector<Color> pixels;
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 128; ++x) {
            const int width = 2 + x / 16;
            const bool isInside = std::abs(2 * (x % 16) - 15) < 2 * width - std::abs(y - 8);
            pixels.emplace_back(255, 120 + 8 * y, 30 * (x / 16), isInside ? 255 : 0);
        }
    }
    return {"sheet.png", 128, 16, std::move(pixels)};
}

void addPolygons(Scene& scene, const std::vector<Actor>& actors) {
    for (const Actor& actor : actors) {
        std::vector<Vector2> points(actor.sides);
        for (int corner = 0; corner < actor.sides; ++corner) {
            points[corner] = Vector2::fromPolar(2 * pi * corner / actor.sides, actor.radius);
        }
        GameObject& object = scene.instantiate(actor.position);
        object.addComponent<Polygon>({.points = std::move(points), .fill = actor.color});
        object.addComponent<Drift>(actor.velocity, actor.spin);
    }
}

void addSprites(Scene& scene, const std::vector<Actor>& actors) {
    const Animation spin(sliceSheet(benchSheet(), {.cell = {16, 16}}), 1);
    for (const Actor& actor : actors) {
        GameObject& object = scene.instantiate(actor.position);
        object.addComponent<Sprite>();
        object.addComponent<Animator>({.animation = spin, .speed = 2 * actor.radius});
        object.addComponent<Drift>(actor.velocity, 0);
    }
}

void addLabels(Scene& scene, const std::vector<Actor>& actors) {
    int count = 1'000'000;
    for (const Actor& actor : actors) {
        GameObject& object = scene.instantiate(actor.position);
        Text& label = object.addComponent<Text>({.size = 16, .color = actor.color});
        object.addComponent<Tally>(label, count += 7919);
    }
}

ParticleSystem& addFountain(Scene& scene) {
    return scene.instantiate({drawingSize.width / 2, drawingSize.height / 2})
        .addComponent<ParticleSystem>({.rate = 50'000,
                                       .lifetime = 2,
                                       .startSpeed = {60, 175},
                                       .startSize = 4,
                                       .endSize = 2,
                                       .startColor = {{255, 204, 51}},
                                       .endColor = ColorDistribution{{255, 51, 102}},
                                       .endAlpha = 0.25F});
}

}  // namespace bench
