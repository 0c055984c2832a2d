#include "harness/world.hpp"

namespace lesson34 {
using namespace engine;
using namespace harness;

Boid& addBoid(World& world, Vector2 position, Vector2 velocity = {}, float maxSpeed = 100) {
    return world.scene().instantiate(position).addComponent<Boid>(
        {.velocity = velocity, .maxSpeed = maxSpeed});
}

template <typename Behavior, typename... Arguments>
Behavior& teach(Boid& boid, Arguments&&... arguments) {
    return boid.gameObject().addComponent<Behavior>(std::forward<Arguments>(arguments)...);
}

struct Push : SteeringBehavior {
    Vector2 push;

    explicit Push(Vector2 amount) : push(amount) {}
    Vector2 force(const Boid& /*boid*/) override { return push; }
};

TEST_CASE("far from its goal a boid arrives at top speed", "[day34][points:1][fn:arrive]") {
    World world;
    const Boid& boid = addBoid(world, {10, 20}, {5, -7});
    INFO("the force is the velocity it wants, (60, 80), less the velocity it has");
    CHECK(arrive(boid, {310, 420}, 200) == near({55, 87}));
    CHECK(arrive(boid, {13, 24}, 0) == near({55, 87}));
}

TEST_CASE("inside the slowing radius the speed wanted falls with the distance",
          "[day34][points:2][fn:arrive]") {
    World world;
    const Boid& boid = addBoid(world, {10, 20}, {5, -7});
    INFO("a quarter of the radius away, it wants a quarter of its top speed");
    CHECK(arrive(boid, {40, 60}, 200) == near({10, 27}));
    INFO("exactly on the point, it wants to stand still");
    CHECK(arrive(boid, {10, 20}, 200) == near({-5, 7}));
    CHECK(arrive(boid, {10, 20}, 0) == near({-5, 7}));
}

TEST_CASE("an arriving boid comes to rest on its target at any frame rate",
          "[day34][points:1][fn:arrive]") {
    for (const float fps : {12.0F, 60.0F}) {
        World world({.fps = fps});
        Boid& boid = addBoid(world, {0, 0}, {0, 150}, 200);
        teach<Arrive>(boid, world.scene().instantiate({300, -100}));
        world.wait(7);
        CHECK(boid.position() == near({300, -100}, 1));
        CHECK(boid.velocity == near({0, 0}, 1));
    }
}

TEST_CASE("a boid flees at top speed from a threat within its panic distance",
          "[day34][points:2][fn:Flee::force]") {
    World world;
    Boid& boid = addBoid(world, {10, 20}, {5, -7});
    GameObject& threat = world.scene().instantiate({30, 30});
    threat.setParent(&world.scene().instantiate({10, 30}));
    Flee& flee = teach<Flee>(boid, threat);
    INFO("the threat's world position is (40, 60), which is 50 away");
    flee.panicDistance = 50;
    CHECK(flee.force(boid) == near({-65, -73}));
    flee.panicDistance = 49;
    CHECK(flee.force(boid) == near({0, 0}));
}

TEST_CASE("a boid exactly on its threat flees the way it faces",
          "[day34][points:1][fn:Flee::force]") {
    World world;
    Boid& boid = addBoid(world, {10, 20}, {5, -7});
    boid.transform().rotation = pi / 2;
    CHECK(teach<Flee>(boid, world.scene().instantiate({10, 20})).force(boid) == near({-5, 107}));
}

TEST_CASE("a pursuer aims where its quarry is going to be", "[day34][points:2][fn:Pursue::force]") {
    World world;
    Boid& boid = addBoid(world, {10, 20}, {5, -7});
    Pursue& pursue = teach<Pursue>(boid, addBoid(world, {50, 20}, {0, 75}));
    INFO("40 px at 100 px/s takes 0.4 s, by when the quarry is at (50, 50)");
    CHECK(pursue.force(boid) == near({75, 67}));
}

TEST_CASE("a pursuer looks no further ahead than its limit",
          "[day34][points:1][fn:Pursue::force]") {
    World world;
    Boid& boid = addBoid(world, {10, 20});
    Pursue& pursue = teach<Pursue>(boid, addBoid(world, {410, 20}, {-50, 200}));
    pursue.longestLookAhead = 2;
    INFO("the trip takes 4 s, but it should aim at where the quarry is after 2: (310, 420)");
    CHECK(pursue.force(boid) == near({60, 80}));
}

TEST_CASE("fleeing and pursuing end when the other object is destroyed",
          "[day34][points:1][fn:Flee::force][fn:Pursue::force]") {
    World world;
    Boid& boid = addBoid(world, {10, 20}, {5, -7});
    Boid& other = addBoid(world, {40, 60});
    Flee& flee = teach<Flee>(boid, other.gameObject());
    Pursue& pursue = teach<Pursue>(boid, other);
    CHECK(flee.force(boid) == near({-65, -73}));
    CHECK(pursue.force(boid) == near({55, 87}));
    other.gameObject().destroy();
    world.step();
    CHECK(flee.force(boid) == near({0, 0}));
    CHECK(pursue.force(boid) == near({0, 0}));
}

const std::vector<Vector2> corners{{10, 20}, {110, 20}, {110, 95}};

TEST_CASE("a path moves on when its next point is within reach",
          "[day34][points:2][fn:FollowPath::force]") {
    World world;
    Boid& boid = addBoid(world, {-21, 20});
    FollowPath& path = teach<FollowPath>(boid, corners);
    CHECK(path.force(boid) == near({100, 0}));
    CHECK(path.next == 0);
    boid.transform().position = {-20, 20};
    {
        INFO("it is now exactly `reach` from the point, which counts as reaching it");
        CHECK(path.force(boid) == near({100, 0}));
        CHECK(path.next == 1);
    }
    INFO("once it has moved on, it should seek the new point in the same call");
    boid.transform().position = {110, 10};
    CHECK(path.force(boid) == near({0, 100}));
    CHECK(path.next == 2);
    INFO("a path with no points should give no force");
    CHECK(teach<FollowPath>(boid, std::vector<Vector2>{}).force(boid) == near({0, 0}));
}

TEST_CASE("a looped path goes from its last point to its first",
          "[day34][points:1][fn:FollowPath::force]") {
    World world;
    Boid& boid = addBoid(world, {110, 95});
    FollowPath& path = teach<FollowPath>(boid, corners);
    path.next = 2;
    CHECK(path.force(boid) == near({-80, -60}));
    CHECK(path.next == 0);
}

TEST_CASE("a path that is not looped slows only for its last point",
          "[day34][points:2][fn:FollowPath::force][fn:arrive]") {
    World world;
    Boid& boid = addBoid(world, {10, 20});
    FollowPath& path = teach<FollowPath>(boid, corners);
    path.isLooped = false;
    path.slowingRadius = 300;
    CHECK(path.force(boid) == near({100, 0}));
    boid.transform().position = {110, 20};
    CHECK(path.force(boid) == near({0, 25}));
    boid.transform().position = {110, 89};
    CHECK(path.force(boid) == near({0, 2}));
    CHECK(path.next == 2);
}

TEST_CASE("every force is finite for a boid exactly on its target", "[day34]") {
    for (const float maxSpeed : {100.0F, 0.0F}) {
        World world;
        Boid& boid = addBoid(world, {10, 20}, {}, maxSpeed);
        Boid& other = addBoid(world, {10, 20});
        teach<Seek>(boid, other.gameObject());
        teach<Arrive>(boid, other.gameObject());
        teach<Flee>(boid, other.gameObject());
        teach<Pursue>(boid, other);
        teach<OffsetPursue>(boid, other, Vector2{});
        teach<FollowPath>(boid, std::vector<Vector2>{{10, 20}});
        teach<AvoidObstacles>(boid, std::vector<Obstacle>{{{10, 20}, 5}});
        world.step();
        const Log names{"Seek",         "Arrive",     "Flee",          "Pursue",
                        "OffsetPursue", "FollowPath", "AvoidObstacles"};
        const auto behaviors = boid.gameObject().getComponents<SteeringBehavior>();
        for (std::size_t index = 0; index < names.size(); ++index) {
            INFO("look for a division by 0 in "
                 << names[index] << "::force, at distance 0 and with maxSpeed " << maxSpeed);
            CHECK(behaviors.at(index)->lastForce.isFinite());
        }
    }
}

TEST_CASE("a boid adds up its running behaviours by weight", "[day34]") {
    World world({.fps = 10});
    Boid& boid = addBoid(world, {0, 0});
    teach<Push>(boid, Vector2{10, 0}).weight = 3;
    teach<Push>(boid, Vector2{0, 40});
    teach<Push>(boid, Vector2{99, 99}).enabled = false;
    world.step();
    CHECK(boid.velocity == near({15, 20}));
    CHECK(boid.position() == near({1.5F, 2}));
    CHECK(boid.heading() == near({0.6F, 0.8F}));
}

TEST_CASE("a boid keeps to its greatest force and speed", "[day34]") {
    World world({.fps = 10});
    Boid& boid = addBoid(world, {0, 0}, {}, 130);
    teach<Push>(boid, Vector2{0, 9000});
    world.step();
    CHECK(boid.velocity == near({0, 100}));
    world.step();
    CHECK(boid.velocity == near({0, 130}));
}

TEST_CASE("a behaviour without a Boid says so", "[day34]") {
    World world;
    world.spawn<Wander>();
    CHECK(mentions(errorFrom([&] { world.step(); }), "no Boid"));
}

TEST_CASE("a banking boid narrows in a turn and levels out after it", "[day34]") {
    World world;
    Boid& boid = addBoid(world, {0, 0}, {400, 0}, 400);
    boid.banking = 1;
    Push& push = teach<Push>(boid, Vector2{0, 200});
    world.wait(0.2F);
    CHECK(boid.transform().scale.y < 0.85F);
    push.remove();
    world.wait(1);
    CHECK(boid.transform().scale == near({1, 1}));
}

TEST_CASE("a follower settles at its offset from a moving leader", "[day34]") {
    World world({.fps = 30});
    Boid& leader = addBoid(world, {0, 0}, {0, 50});
    Boid& follower = addBoid(world, {80, 0});
    teach<OffsetPursue>(follower, leader, Vector2{-40, 25});
    world.wait(5);
    CHECK(follower.position() - leader.position() == near({-25, -40}, 2));
}

TEST_CASE("a boid goes round an obstacle that is dead ahead", "[day34]") {
    World world;
    Boid& boid = addBoid(world, {0, 0}, {}, 200);
    teach<Seek>(boid, world.scene().instantiate({900, 0}));
    teach<AvoidObstacles>(boid, std::vector<Obstacle>{{{250, 0}, 50}}).weight = 3;
    const auto hasCrashed = [&] { return (boid.position() - Vector2{250, 0}).magnitude() < 50; };
    CHECK_FALSE(world.waitUntil(hasCrashed, 3));
    CHECK(boid.position().x > 400);
}

TEST_CASE("a boid swerves from the nearest obstacle in its way and harder when close", "[day34]") {
    World world;
    Boid& boid = addBoid(world, {10, 20});
    boid.transform().rotation = pi / 2;
    boid.maxForce = 120;
    const auto swerve = [&](std::vector<Obstacle> obstacles) {
        return AvoidObstacles(std::move(obstacles)).force(boid);
    };
    const Obstacle onItsLeft{{40, 60}, 20};
    const Obstacle onItsRight{{-20, 60}, 40};
    CHECK(swerve({onItsLeft}) == near({-90, 0}));
    CHECK(swerve({onItsRight, onItsLeft}) == near({110, 0}));
    INFO("obstacles that are behind, to one side or far off are not in its way");
    CHECK(swerve({{{10, -30}, 20}, {{55, 60}, 20}, {{10, 170}, 20}}) == near({0, 0}));
}

TEST_CASE("a wanderer seeks a point on the circle ahead of it", "[day34]") {
    World world;
    Boid& boid = addBoid(world, {10, 20}, {0, 5});
    boid.transform().rotation = pi / 2;
    Wander& wander = teach<Wander>(boid);
    wander.distance = 30;
    wander.angle = pi / 2;
    CHECK(wander.force(boid) == near({-80, 55}));
}

TEST_CASE("a follower matches its leader's velocity and closes the gap", "[day34]") {
    World world;
    Boid& leader = addBoid(world, {100, 10}, {30, 0});
    Boid& follower = addBoid(world, {20, 5}, {7, 3});
    CHECK(teach<OffsetPursue>(follower, leader, Vector2{-40, 25}).force(follower) ==
          near({103, 57}));
}

TEST_CASE("a boid leans by its sideways share of the force", "[day34]") {
    World world({.fps = 10});
    Boid& boid = addBoid(world, {0, 0}, {0, 1e6F}, 1e6F);
    boid.banking = 1.5F;
    boid.maxForce = 400;
    boid.transform().scale = {3, 3};
    teach<Push>(boid, Vector2{200, 0});
    world.step();
    CHECK(boid.transform().scale == near({3, 3 * std::cos(0.75F * (1 - std::exp(-1.0F)))}));
}

TEST_CASE("a wanderer takes the same stroll for the same seed", "[day34]") {
    const auto stroll = [](std::uint64_t seed) {
        World world({.seed = seed});
        Boid& boid = addBoid(world, {0, 0});
        teach<Wander>(boid);
        world.wait(1);
        return boid.position();
    };
    CHECK(stroll(1) == stroll(1));
    CHECK(stroll(1) != stroll(2));
}

TEST_CASE("a player's boid follows the keys and then brakes", "[day34]") {
    World world;
    Boid& boid = addBoid(world, {0, 0});
    teach<PlayerSteering>(boid);
    world.play("press Up; wait 90");
    CHECK(boid.velocity == near({0, -100}, 1));
    world.play("release Up; wait 90");
    CHECK(boid.velocity == near({0, 0}, 1));
}

TEST_CASE("a boid that has all but stopped keeps its heading and its shape", "[day34]") {
    World world;
    const Boid& boid = addBoid(world, {}, {0, 0.5F});
    boid.transform().scale = {1, 2};
    world.step();
    CHECK(boid.transform().rotation == 0);
    CHECK(boid.transform().scale == near({1, 2}));
}

TEST_CASE("a boid that is pushed straight ahead does not lean whichever way it faces", "[day34]") {
    World world;
    Boid& boid = addBoid(world, {}, {30, 30});
    boid.banking = 1;
    teach<Push>(boid, Vector2{140, 140});
    world.step(20);
    CHECK(boid.transform().scale.y == about(1));
}

TEST_CASE("a boid swerves away from an obstacle that is barely ahead and barely aside", "[day34]") {
    World world;
    Boid& boid = addBoid(world, {});
    auto& avoid = teach<AvoidObstacles>(boid, std::vector<Obstacle>{{{1, 0.5F}, 5}});
    CHECK(avoid.force(boid).y < 0);
}

TEST_CASE("an escort whose leader is gone wants nothing", "[day34]") {
    World world;
    Boid& leader = addBoid(world, {100, 0});
    Boid& escort = addBoid(world, {});
    auto& follow = teach<OffsetPursue>(escort, leader, Vector2{10, 0});
    leader.gameObject().destroy();
    world.step();
    CHECK(follow.force(escort) == near({0, 0}));
}

}  // namespace lesson34
