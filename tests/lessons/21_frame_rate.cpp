#include "harness/bodies.hpp"

namespace lesson21 {
using namespace engine;
using namespace harness;

Shape boxShape(Vector2 center, Vector2 size) {
    return shapeOf(boxAt(center, size));
}

// Where it is drawn in each of the next frames.
std::vector<float> drawnPlaces(World& world, int frames) {
    std::vector<float> places(frames);
    for (float& place : places) {
        place = centerOf(world.nextPicture().onlyFill("red")).x;
    }
    return places;
}

RigidBody& addRunner(World& world) {
    RigidBody& body = addBody(world, {}, {.velocity = {240, 0}});
    body.gameObject().addComponent<Polygon>({.points = boxAt({}), .fill = "red"});
    body.gameObject().addComponent<Interpolation>();
    return body;
}

TEST_CASE("step progress is the share of a step that is waiting",
          "[day21][points:1][fn:Time::stepProgress]") {
    Time time;
    time.unsteppedTime = 0.25 * Time::fixedDeltaTime;
    CHECK(time.stepProgress() == about(0.25));
    time.unsteppedTime = -Time::stepTolerance / 2;
    CHECK(time.stepProgress() == 0);
    time.unsteppedTime = 1.5 * Time::fixedDeltaTime;
    CHECK(time.stepProgress() == 1);
}

TEST_CASE("a blended pose is part of the way and turns the short way",
          "[day21][points:2][fn:blendPoses]") {
    const Transform blend = blendPoses({{10, 20}, 1, {1, 1}}, {{50, -60}, 3, {-1, 2}}, 0.25F);
    CHECK(blend.position == near({20, 0}));
    CHECK(blend.rotation == about(1.5));
    CHECK(blend.scale == near({-1, 2}));
    const float across = blendPoses({.rotation = 3}, {.rotation = -3}, 0.5F).rotation;
    CHECK(Vector2::fromPolar(across) == near({-1, 0}));
}

TEST_CASE("an interpolated body is drawn moving evenly on a fast screen",
          "[day21][points:2][fn:blendPoses][fn:Time::stepProgress]") {
    World world({.fps = 240});
    const RigidBody& body = addRunner(world);
    world.step(4);
    const std::vector<float> places = drawnPlaces(world, 6);
    for (std::size_t frame = 0; frame < places.size(); ++frame) {
        CHECK(places[frame] == about(frame + 1.0, 0.01));
    }
    INFO("only the picture is blended: the body itself is where the last step left it");
    CHECK(placeOf(body) == near({8, 0}));
}

TEST_CASE("an interpolated object that is put somewhere is seen there at once", "[day21]") {
    World world({.fps = 240});
    const RigidBody& body = addRunner(world);
    world.step(5);
    body.transform().position = {300, 0};
    CHECK(drawnPlaces(world, 1)[0] == about(300));
}

TEST_CASE("the time of impact is the share of the motion made by the hit",
          "[day21][points:2][fn:timeOfImpact]") {
    Shape mover = boxShape({10, 0}, {2, 2});
    CHECK(timeOfImpact(mover, {200, 0}, boxShape({61, 0}, {1, 40}), 0.5F).value_or(-1) ==
          about(0.25));
    CHECK(mover.bounds.center() == near({60, 0}, 0.06F));
    INFO("a circle that strikes off centre takes several advances");
    Shape ball{.points = {{0, 6}}, .radius = 4};
    CHECK(timeOfImpact(ball, {50, 0}, {.points = {{48, 0}}, .radius = 6.5F}, 0.5F).value_or(-1) ==
          about(0.8, 0.002));
    CHECK(ball.points[0] == near({40, 6}, 0.1F));
}

TEST_CASE("there is no impact for a miss or a short move or a graze",
          "[day21][points:2][fn:timeOfImpact]") {
    const auto hits = [](Vector2 start, Vector2 motion) {
        Shape mover = boxShape(start, {2, 2});
        return timeOfImpact(mover, motion, boxShape({50, 0}, {10, 10}), 0.5F).has_value();
    };
    CHECK(hits({0, 0}, {45, 0}));
    CHECK_FALSE(hits({0, 0}, {44, 0}));
    CHECK_FALSE(hits({0, 0}, {-100, 0}));
    CHECK_FALSE(hits({0, 0}, {0, 0}));
    CHECK_FALSE(hits({0, 0}, {100, 30}));
    CHECK_FALSE(hits({0, -5.7F}, {100, 0}));
    INFO("one that begins too deep is left to the ordinary test; one that begins touching is not");
    CHECK_FALSE(hits({45, 0}, {100, 0}));
    CHECK(hits({44.2F, 0}, {100, 0}));
    INFO("the whole motion is all that there is, however many advances it takes");
    Shape ball{.points = {{0, 9}}, .radius = 4};
    CHECK_FALSE(timeOfImpact(ball, {43, 0}, {.points = {{48, 0}}, .radius = 6.5F}, 0.5F));
}

TEST_CASE("a swept bullet hits the first thin wall and a plain one skips it",
          "[day21][points:2][fn:timeOfImpact]") {
    for (const float fps : {12.0F, 144.0F}) {
        World world({.fps = fps});
        const Ears& farWall = listenTo(addWall(world, {270, 0}, {1, 20}));
        addWall(world, {250, 0}, {1, 400});
        const Ears& swept =
            listenTo(addBody(world, {0, 0}, {.velocity = {6000, 0}, .isSwept = true}));
        const Ears& plain = listenTo(addBody(world, {0, 100}, {.velocity = {6000, 0}}));
        world.wait(0.25F);
        CHECK(swept.enters == 1);
        CHECK(swept.normal == near({-1, 0}));
        CHECK(placeOf(swept) == near({248.5F, 0}, skin));
        CHECK(plain.enters + farWall.enters == 0);
    }
}

TEST_CASE("swept bodies that fly at each other meet", "[day21][points:1][fn:timeOfImpact]") {
    World world;
    const Ears& left = listenTo(addBody(world, {0, 0}, {.velocity = {6000, 0}, .isSwept = true}));
    addBody(world, {150, 0}, {.velocity = {-6000, 0}, .isSwept = true});
    world.step(2);
    CHECK(left.enters == 1);
    CHECK(placeOf(left) == near({74, 0}, skin));
}

TEST_CASE("a swept body slides along the floor at full speed", "[day21]") {
    World world;
    addWall(world, {0, 5}, {200, 10});
    addWall(world, {400, 5}, {600, 10});
    const RigidBody& body = addBody(
        world, {0, -5}, {.velocity = {1800, 0}, .gravity = {0, 900}, .isSwept = true}, {10, 10});
    world.step(10);
    CHECK(placeOf(body) == near({300, -5}, skin));
}

TEST_CASE("a throw ends in exactly the same place at every frame rate", "[day21]") {
    std::vector<Vector2> ends;
    for (const float fps : {12.0F, 30.0F, 60.0F, 144.0F}) {
        World world({.fps = fps});
        addFloor(world);
        const RigidBody& ball = addBody(
            world, {0, -20},
            {.velocity = {200, -100}, .gravity = {0, 900}, .friction = 0.1F, .bounce = 0.6F},
            {10, 10});
        ball.gameObject().addComponent<Interpolation>();
        world.wait(1);
        ends.push_back(placeOf(ball));
        CHECK(ends.back() == ends.front());
    }
}

TEST_CASE("a callback is found however a component comes by it", "[day21]") {
    struct Parent : Component {
        int calls = 0;

    private:
        void update() override { ++calls; }
    };
    struct Child : Parent {};
    World world;
    world.step();
    const Child& child = world.spawn<Child>();
    world.step(2);
    CHECK(child.calls == 2);
}

TEST_CASE("a swept box covers where it was and where it gets to", "[day21]") {
    const Bounds path = Bounds{{1, 2}, {3, 5}}.sweptBy({10, -20});
    CHECK(path.min == near({1, -18}));
    CHECK(path.max == near({13, 5}));
}

TEST_CASE("a swept body that has hit something moves as usual afterwards", "[day21]") {
    World world;
    addWall(world, {50, 0}, {1, 4000});
    RigidBody& bullet = addBody(world, {}, {.velocity = {6000, 0}, .isSwept = true});
    world.step();
    bullet.velocity = {0, 600};
    world.step(3);
    CHECK(placeOf(bullet) == near({48.5F, 30}, skin));
}

TEST_CASE("a swept speck hits a wall that is thinner than a pixel", "[day21]") {
    World world;
    addWall(world, {50, 0}, {0.1F, 40});
    const RigidBody& speck =
        addBody(world, {}, {.velocity = {6000, 0}, .isSwept = true}, {0.1F, 0.1F});
    world.step(2);
    CHECK(placeOf(speck) == near({49.9F, 0}));
}

TEST_CASE("bodies whose paths cross at different moments feel nothing", "[day21]") {
    World world;
    const RigidBody& chaser = addBody(world, {0, 0}, {.velocity = {0, 900}}, {10, 10});
    const RigidBody& leader = addBody(world, {0, 16}, {.velocity = {0, 600}}, {10, 10});
    const Ears& ears = listenTo(chaser);
    world.step();
    CHECK(ears.enters == 0);
    CHECK(chaser.velocity == near({0, 900}));
    CHECK(leader.velocity == near({0, 600}));
    CHECK_FALSE(chaser.isGrounded());
}

TEST_CASE("a body that is pushed back into the one behind it touches that at once", "[day21]") {
    World world;
    addFloor(world);
    addBody(world, {0, -6}, {.velocity = {0, 300}}, {10, 10});
    const RigidBody& upper = addBody(world, {0, -17}, {.velocity = {0, 300}}, {10, 10});
    const Ears& ears = listenTo(upper);
    world.step();
    CHECK(ears.enters == 1);
    CHECK(upper.isGrounded());
}

TEST_CASE("an interpolated turn is blended for lateUpdate and then put back", "[day21]") {
    struct Watcher : Component {
        Transform seen{};
        void lateUpdate() override { seen = transform(); }
    };
    World world({.fps = 240});
    RigidBody& body = addRunner(world);
    body.transform().position = {100, 0};
    body.angularVelocity = 24;
    const Watcher& watcher = body.gameObject().addComponent<Watcher>();
    world.step();
    CHECK(watcher.seen.position == near({100, 0}));
    world.step(4);
    CHECK(watcher.seen.rotation == about(0.1));
    CHECK(body.transform().rotation == about(0.4));
    INFO("a turn that is made between steps shows at once");
    body.transform().rotation = 2;
    world.step();
    CHECK(watcher.seen.rotation == about(2));
}

TEST_CASE("each callback comes once a frame while objects come and go", "[day21]") {
    struct Counter : Component {
        int calls = 0;
        void fixedUpdate() override { ++calls; }
        void lateUpdate() override { ++calls; }
    };
    World world;
    const Counter& counter = world.spawn<Counter>();
    for (int frame = 0; frame < 3; ++frame) {
        world.step();
        world.spawn<Counter>();
    }
    CHECK(counter.calls == 6);
}

}  // namespace lesson21
