#include <algorithm>

#include "harness/world.hpp"

namespace lesson27 {
using namespace engine;
using namespace harness;

ParticleSystem& emitter(World& world, const ParticleOptions& options) {
    return world.spawn<ParticleSystem>(options);
}

// How far right each particle is, least first.
std::vector<float> distances(const ParticleSystem& system) {
    std::vector<float> found;
    for (const platform::Square& square : system.squares()) {
        found.push_back(square.center.x);
    }
    std::sort(found.begin(), found.end());
    return found;
}

void checkDistances(const ParticleSystem& system, const std::vector<float>& expected) {
    const std::vector<float> found = distances(system);
    REQUIRE(found.size() == expected.size());
    for (std::size_t index = 0; index < found.size(); ++index) {
        CHECK(found[index] == about(expected[index], 0.01));
    }
}

// The shares of many samples that fall in each quarter of 10 to 50.
std::vector<double> quarters(const Distribution& distribution) {
    constexpr int samples = 4000;
    Random random(7);
    std::vector<double> shares(4);
    for (int count = 0; count < samples; ++count) {
        const float value = distribution.sample(random);
        if (value >= 10 && value < 50) {
            shares[static_cast<int>(value - 10) / 10] += 1.0 / samples;
        }
    }
    return shares;
}

TEST_CASE("an even distribution fills its range evenly",
          "[day27][points:1][fn:Distribution::sample]") {
    for (const double share : quarters({10, 50})) {
        CHECK(share == about(0.25, 0.03));
    }
    Random random(1);
    CHECK(Distribution(7).sample(random) == 7);
}

TEST_CASE("a peaked distribution favours its middle",
          "[day27][points:1][fn:Distribution::sample]") {
    const std::vector<double> shares = quarters({10, 50, Distribution::Shape::Peaked});
    INFO("the mean of two even samples puts 1/8, 3/8, 3/8 and 1/8 in the four quarters");
    CHECK(shares[0] == about(0.125, 0.03));
    CHECK(shares[1] == about(0.375, 0.03));
    CHECK(shares[2] == about(0.375, 0.03));
    CHECK(shares[3] == about(0.125, 0.03));
}

TEST_CASE("bursts of 0 to 100 average 50",
          "[day27][points:1][fn:Distribution::sample][fn:ParticleSystem::ageParticles]") {
    World world;
    ParticleSystem& system = emitter(world, {});
    for (int burst = 0; burst < 100; ++burst) {
        system.burst({0, 100});
    }
    world.context().time.advance(0.01F);
    system.lateUpdate();
    CHECK(static_cast<double>(system.squares().size()) / 100 == about(50, 10));
}

TEST_CASE("a particle follows its velocity and acceleration",
          "[day27][points:2][fn:Particle::squareAt]") {
    const Particle particle{
        .origin = {100, 50}, .velocity = {7, -20}, .acceleration = {-2, 10}, .lifetime = 5};
    CHECK(particle.squareAt(0).center == near({100, 50}));
    INFO("after t seconds it is at origin + velocity * t + acceleration * t * t / 2");
    CHECK(particle.squareAt(3).center == near({112, 35}));
}

TEST_CASE("size and colour change evenly over a life", "[day27][points:2][fn:Particle::squareAt]") {
    const Particle particle{.lifetime = 8,
                            .startSize = 10,
                            .endSize = 2,
                            .startColor = {200, 0, 40, 240},
                            .endColor = {100, 80, 240, 0}};
    CHECK(particle.squareAt(0).color == particle.startColor);
    INFO("2 seconds into 8 is a quarter of the way");
    CHECK(particle.squareAt(2).side == about(8));
    CHECK(particle.squareAt(2).color == Color{175, 20, 90, 180});
}

TEST_CASE("a particle goes as far at any frame rate",
          "[day27][points:2][fn:ParticleSystem::ageParticles]") {
    for (const float fps : {30.0F, 60.0F, 144.0F}) {
        INFO("at " << fps << " frames a second");
        World world({.fps = fps});
        auto& system = emitter(
            world,
            {.startBurst = 1, .lifetime = 2, .direction = 0, .startSpeed = 1, .gravity = {0, 6}});
        world.wait(1);
        REQUIRE(system.squares().size() == 1);
        CHECK(system.squares()[0].center == near({1, 3}));
    }
}

TEST_CASE("each particle dies when its own time is up",
          "[day27][points:3][fn:ParticleSystem::ageParticles]") {
    World world({.fps = 16});
    ParticleSystem& system = emitter(world, {.direction = 0});
    const auto add = [&](float lifetime, float speed) {
        system.lifetime = lifetime;
        system.startSpeed = speed;
        system.burst(1);
    };
    add(0.25F, 1000);
    add(0.25F, 2000);
    add(0.5F, 16);
    world.step();
    add(1, 160);
    add(0.1875F, 3000);
    world.step(2);
    CHECK(system.squares().size() == 5);
    INFO("three die together, at exactly their lifetimes; the others should age as usual");
    world.step();
    checkDistances(system, {4, 30});
    world.step(4);
    checkDistances(system, {70});
}

TEST_CASE("10 particles a second make 30 in 3 seconds",
          "[day27][points:2][fn:ParticleSystem::emitOverTime]") {
    for (const float fps : {12.0F, 60.0F}) {
        World world({.fps = fps});
        auto& slow = emitter(world, {.rate = 10, .lifetime = 5});
        auto& fast = emitter(world, {.rate = 70, .lifetime = 5});
        world.wait(3);
        INFO("at " << fps << " frames a second; carry the fraction over to the next frame");
        CHECK(slow.squares().size() == about(30, 1));
        CHECK(fast.squares().size() == about(210, 1));
    }
}

TEST_CASE("a stream is evenly spaced however slow the frames",
          "[day27][points:2][fn:ParticleSystem::emitOverTime]") {
    World world({.fps = 16});
    auto& system = emitter(world, {.rate = 25, .direction = 0, .startSpeed = 100});
    world.step(3);
    INFO("they were due at 0.04, 0.08, 0.12 and 0.16 seconds, and now it is 0.1875");
    checkDistances(system, {2.75F, 6.75F, 10.75F, 14.75F});
}

TEST_CASE("particles leave from their object and then stay in the world",
          "[day27][points:1][fn:Particle::squareAt][fn:ParticleSystem::ageParticles]") {
    World world({.fps = 16});
    auto& system = emitter(world, {.startBurst = 1,
                                   .offset = {10, 0},
                                   .direction = 0,
                                   .startSpeed = 80,
                                   .endSpeed = 0,
                                   .endSize = 12,
                                   .startColor = {{200, 0, 0, 200}},
                                   .endColor = {{{0, 100, 0, 200}}},
                                   .endAlpha = 0});
    system.transform() = {.position = {100, 50}, .rotation = pi / 2, .scale = {2, 2}};
    world.step(7);
    system.transform() = {.position = {500, 500}, .rotation = 1};
    const Mark square = world.nextPicture().onlyFill({100, 50, 0, 100});
    CHECK(centerOf(square) == near({100, 100}));
    CHECK(boxOf(square).width == about(8, 0.01));
}

TEST_CASE("an object outlives its last particle unless asked not to",
          "[day27][points:1][fn:ParticleSystem::ageParticles]") {
    World world;
    const Ref<ParticleSystem> stays = emitter(world, {.startBurst = 3, .lifetime = 0.2F});
    const Ref<ParticleSystem> goes =
        emitter(world, {.startBurst = 3, .lifetime = 0.2F, .destroysObject = true});
    world.wait(0.1F);
    CHECK(goes.get() != nullptr);
    world.wait(0.2F);
    CHECK(goes.get() == nullptr);
    REQUIRE(stays.get() != nullptr);
    CHECK(stays->squares().empty());
}

TEST_CASE("a time scale of 0 stops particles and behaviour trees but not a menu's sparkle",
          "[day27][points:1][fn:ParticleSystem::emitOverTime][fn:ParticleSystem::ageParticles]") {
    World world({.fps = 16});
    auto& game = emitter(world, {.rate = 20, .lifetime = 9});
    auto& menu = emitter(world, {.rate = 20, .lifetime = 9, .clock = Clock::Unscaled});
    auto& tree = world.spawn<BehaviorTree>(behaviors::wait("pause", 1));
    world.wait(0.5F);
    const std::vector<float> before = distances(game);
    world.context().time.timeScale = 0;
    world.wait(2);
    CHECK(distances(game) == before);
    CHECK(menu.squares().size() == about(50, 1));

    world.context().time.timeScale = 1;
    world.step(8);
    CHECK(tree.root().status() == Status::Running);
    world.step();
    CHECK(tree.root().status() == Status::Success);
}

TEST_CASE("an absurd rate or burst stops at the limit", "[day27]") {
    World world;
    auto& system = emitter(world, {.rate = 1e30F, .startBurst = 1e30F, .mostParticles = 50});
    world.step(3);
    system.rate = INFINITY;
    world.step(3);
    CHECK(system.squares().size() <= 50);
}

TEST_CASE("a particle's speed and opacity come from its options", "[day27]") {
    Random random(1);
    const Particle particle = rollParticle({.lifetime = 4,
                                            .direction = 0,
                                            .startSpeed = 10,
                                            .endSpeed = 30,
                                            .startAlpha = 0.2F,
                                            .endAlpha = 1.5F},
                                           {}, random);
    CHECK(particle.acceleration == near({5, 0}));
    CHECK(particle.startColor.alpha == 51);
    CHECK(particle.endColor.alpha == 255);
}

TEST_CASE("colours mix evenly and no further than either end", "[day27]") {
    CHECK(mixColors({0, 255, 40, 0}, {255, 0, 80, 200}, 0.5F) == Color(127, 127, 60, 100));
    CHECK(mixColors("red", "navy", 1.5F) == Color("navy"));
    CHECK(mixColors("red", "navy", -1) == Color("red"));
}

TEST_CASE("a trickle of particles keeps its object alive between them", "[day27]") {
    World world({.fps = 10});
    const Ref<ParticleSystem> drip = emitter(world, {.rate = 0.5F, .destroysObject = true});
    world.wait(2.5F);
    REQUIRE(drip);
    CHECK(drip->squares().size() == 1);
}

}  // namespace lesson27
