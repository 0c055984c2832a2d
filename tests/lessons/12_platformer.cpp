#include "harness/bodies.hpp"

namespace lesson12 {
using namespace engine;
using namespace harness;

constexpr Vector2 gravity{0, 900};
constexpr Vector2 heroSize{14, 20};

// 16 px tiles whose tops are at y = 0, from x = -16 on.
void addTiles(World& world, int count) {
    for (int index = 0; index < count; ++index) {
        addWall(world, {16.0F * index - 8, 8}, {16, 16});
    }
}

TEST_CASE("only the speed along gravity is limited",
          "[day12][points:2][fn:RigidBody::limitFallSpeed]") {
    const auto limited = [](Vector2 velocity, Vector2 pull) {
        RigidBody body({.velocity = velocity, .gravity = pull, .maxFallSpeed = 50});
        body.limitFallSpeed();
        return body.velocity;
    };
    CHECK(limited({300, 80}, gravity) == near({300, 50}));
    CHECK(limited({0, 50.5F}, gravity) == near({0, 50}));
    CHECK(limited({300, 40}, gravity) == near({300, 40}));
    CHECK(limited({0, -400}, gravity) == near({0, -400}));
    CHECK(limited({-60, 80}, {-3, 4}) == near({-30, 40}));
    CHECK(limited({70, 80}, {}) == near({70, 80}));
}

TEST_CASE("a normal tells ground from wall and ceiling", "[day12][points:2][fn:RigidBody::feel]") {
    const auto check = [](Vector2 normal, bool ground, bool ceiling, int wall) {
        RigidBody body;
        body.feel(normal);
        INFO("with the normal " << normal);
        CHECK(body.isGrounded() == ground);
        CHECK(body.touchesCeiling() == ceiling);
        CHECK(body.wallSide() == wall);
    };
    check({0, -1}, true, false, 0);
    check({0.714F, -0.7F}, true, false, 0);
    check({-0.714F, 0.7F}, false, true, 0);
    check({0.8F, -0.6F}, false, false, -1);
    check({-0.8F, 0.6F}, false, false, 1);
}

TEST_CASE("a body in a corner is grounded and at a wall until it jumps away",
          "[day12][points:1][fn:RigidBody::feel]") {
    World world;
    addFloor(world);
    addWall(world, {20, -50}, {20, 100});
    RigidBody& hero =
        addBody(world, {0, -10}, {.velocity = {100, 0}, .gravity = gravity}, heroSize);
    world.step(10);
    CHECK(hero.isGrounded());
    CHECK(hero.wallSide() == 1);
    hero.velocity = {-100, -300};
    world.step();
    CHECK_FALSE(hero.isGrounded());
    CHECK(hero.wallSide() == 0);
}

TEST_CASE("a rebound is a share of the approach unless that is slow",
          "[day12][points:1][fn:reboundSpeed]") {
    RigidBody body({.velocity = {70, 40}});
    const Contact contact{.firstBody = &body, .normal = {0, -1}};
    CHECK(reboundSpeed(contact, 0.75F, 30) == about(30));
    CHECK(reboundSpeed(contact, 0.75F, 40) == about(0));
    body.velocity.y = -40;
    CHECK(reboundSpeed(contact, 0.75F, 0) == about(0));
}

TEST_CASE("equal bodies with full bounce swap their speeds along the normal",
          "[day12][points:2][fn:reboundSpeed]") {
    World world;
    const RigidBody& left =
        addBody(world, {-12, 0}, {.velocity = {100, 50}, .bounce = 1}, {20, 20});
    const RigidBody& right =
        addBody(world, {12, 0}, {.velocity = {-100, 50}, .bounce = 1}, {20, 20});
    world.step(5);
    CHECK(left.velocity == near({-100, 50}));
    CHECK(right.velocity == near({100, 50}));
}

TEST_CASE("a bouncy body comes to rest", "[day12][points:1][fn:reboundSpeed]") {
    World world;
    addFloor(world);
    const RigidBody& ball =
        addBody(world, {0, -40}, {.gravity = gravity, .bounce = 0.5F}, heroSize);
    CHECK(world.waitUntil([&] { return ball.velocity.y < -100; }, 1));
    world.wait(1);
    CHECK(ball.velocity == near({0, 0}));
    CHECK(placeOf(ball) == near({0, -10}, skin));
}

TEST_CASE("friction is limited by the pressure over all of the passes",
          "[day12][points:2][fn:applyFriction]") {
    RigidBody body({.velocity = {100, 7}});
    Contact contact{
        .firstBody = &body, .normal = {0, -1}, .share = 1, .pressure = 60, .friction = 0.5F};
    applyFriction(contact);
    CHECK(body.velocity == near({70, 7}));
    INFO("a second pass must not take another 30");
    applyFriction(contact);
    CHECK(body.velocity == near({70, 7}));
    INFO("with pressure to spare it stops the slide, and does not reverse it");
    contact.pressure = 1000;
    applyFriction(contact);
    CHECK(body.velocity == near({0, 7}));
    CHECK(contact.drag == about(-100));
    body.velocity.x = -900;
    applyFriction(contact);
    CHECK(body.velocity == near({-300, 7}));
}

TEST_CASE("friction stops a slide and holds a body on a slope",
          "[day12][points:1][fn:applyFriction]") {
    World world;
    addFloor(world);
    world.scene()
        .instantiate({500, -200})
        .addComponent<Collider>({.points = {{-100, -50}, {100, 50}, {-100, 50}}});
    const RigidBody& slider = addBody(
        world, {0, -10}, {.velocity = {150, 0}, .gravity = gravity, .friction = 0.5F}, heroSize);
    const RigidBody& sitter =
        addBody(world, {507, -210}, {.gravity = gravity, .friction = 0.8F}, heroSize);
    world.wait(1);
    CHECK(slider.velocity == near({0, 0}));
    CHECK(placeOf(slider) == near({25, -10}, 2.5F));
    CHECK(placeOf(sitter) == near({507, -210}, 0.05F));
}

TEST_CASE("a shape joins a surface only if it rises less than the lowest step",
          "[day12][points:2][fn:joinSurface]") {
    RigidBody body;
    const Shape hero{boxAt({0, -0.75F})};
    const Contact floor{.secondBody = &body, .normal = {0, 1}, .startGap = -0.25F};
    const Shape level{boxAt({1.9F, 0.25F})};
    Contact first{
        .firstBody = &body, .normal = {-1, 0}, .firstShape = &hero, .secondShape = &level};
    CHECK(joinSurface(first, floor, body));
    CHECK(first.normal == near({0, -1}));
    CHECK(first.startGap == about(-1));
    INFO("a contact's normal points at its first shape, which need not be the body's");
    Contact second{
        .secondBody = &body, .normal = {1, 0}, .firstShape = &level, .secondShape = &hero};
    CHECK(joinSurface(second, floor, body));
    CHECK(second.normal == near({0, 1}));
    INFO("a rise of exactly lowestStep is a step, and its contact is left alone");
    const Shape step{boxAt({1.9F, 0})};
    Contact wall{.firstBody = &body, .normal = {-1, 0}, .firstShape = &hero, .secondShape = &step};
    CHECK_FALSE(joinSurface(wall, floor, body));
    CHECK(wall.normal == near({-1, 0}));
}

TEST_CASE("a box slides over tile seams without a snag", "[day12][points:2][fn:joinSurface]") {
    for (const float speed : {100.0F, 7.0F}) {
        World world;
        addTiles(world, 15);
        const RigidBody& hero =
            addBody(world, {0.4F, -10}, {.velocity = {speed, 0}, .gravity = gravity}, heroSize);
        CHECK_FALSE(world.waitUntil([&] { return hero.wallSide() != 0; }, 2));
        CHECK(placeOf(hero) == near({0.4F + 2 * speed, -10}, skin));
    }
}

TEST_CASE("a hard landing on a seam and a dash across one go unnoticed", "[day12]") {
    World world;
    addTiles(world, 14);
    const RigidBody& faller = addBody(world, {0, -11}, {.velocity = {0, 800}}, heroSize);
    const RigidBody& dasher =
        addBody(world, {40, -2}, {.velocity = {700, 0}, .gravity = gravity}, {4, 4});
    world.step(12);
    CHECK(placeOf(faller) == near({0, -10}, skin));
    CHECK(placeOf(dasher) == near({180, -2}, skin));
}

TEST_CASE("a body that pushes at a wall walks on once its lift is level with the top",
          "[day12][points:1][fn:joinSurface]") {
    World world;
    const Collider& lift = addWall(world, {-20, 9}, {40, 10});
    addWall(world, {50, 50}, {100, 100});
    const RigidBody& hero =
        addBody(world, {-7, -6}, {.acceleration = {600, 0}, .gravity = gravity}, heroSize);
    listenTo(lift).whenStepped = [&] {
        lift.transform().position.y = std::max(placeOf(lift).y - 1, 5.0F);
    };
    world.wait(0.5F);
    CHECK(placeOf(hero).x > 20);
}

TEST_CASE("a body rides a moving platform at any frame rate", "[day12]") {
    for (const float fps : {12.0F, 144.0F}) {
        for (const Vector2 velocity : {Vector2{90, -60}, Vector2{-90, 120}}) {
            World world({.fps = fps});
            const Collider& platform = addWall(world, {0, 5}, {60, 10});
            const RigidBody& hero = addBody(world, {0, -10}, {.gravity = gravity}, heroSize);
            world.wait(0.25F);
            const Ears& ears = listenTo(hero);
            keepMoving(platform, velocity);
            world.wait(0.5F);
            CHECK(placeOf(hero) == near(Vector2{0, -10} + velocity / 2, skin));
            CHECK(ears.exits == 0);
        }
    }
}

TEST_CASE("of two bodies the lower friction counts", "[day12]") {
    World world;
    addFloor(world);
    addBody(world, {0, -10}, {.gravity = {0, 500}, .friction = 1}, {400, 20});
    const RigidBody& puck =
        addBody(world, {0, -25}, {.velocity = {50, 0}, .gravity = {0, 500}}, {10, 10});
    world.wait(1);
    CHECK(puck.velocity.x == about(50, 0.5));
}

TEST_CASE("a platform stops carrying a body that has left it", "[day12]") {
    World world;
    keepMoving(addFloor(world), {60, 0});
    RigidBody& rider = addBody(world, {0, -5}, {.gravity = {0, 500}}, {10, 10});
    world.wait(0.2F);
    addBody(world, {500, -5}, {.gravity = {0, 500}}, {10, 10});
    rider.gravity = {};
    rider.transform().position.y = -100;
    world.step(3);
    rider.velocity = {};
    const Vector2 place = placeOf(rider);
    world.wait(0.5F);
    CHECK(placeOf(rider) == near(place));
}

TEST_CASE("a falling body reaches its greatest speed and no more", "[day12]") {
    World world;
    const RigidBody& body = addBody(world, {}, {.gravity = gravity, .maxFallSpeed = 100});
    world.step(20);
    CHECK(body.velocity == near({0, 100}));
}

TEST_CASE("of two bodies the higher bounce counts however slowly they meet", "[day12]") {
    World world;
    const RigidBody& ball = addBody(world, {}, {.velocity = {1.5F, 0}, .bounce = 1});
    const RigidBody& clay = addBody(world, {2, 0});
    world.step();
    CHECK(ball.velocity == near({0, 0}));
    CHECK(clay.velocity == near({1.5F, 0}));
}

TEST_CASE("a body does not bounce on the speed that a few steps of pull give it", "[day12]") {
    World world;
    addFloor(world);
    const RigidBody& ball =
        addBody(world, {0, -1},
                {.velocity = {0, 40}, .acceleration = {0, 400}, .gravity = {0, 500}, .bounce = 1});
    world.step();
    CHECK(ball.velocity == near({0, 0}));
}

TEST_CASE("the gap between circles allows for both radii", "[day12]") {
    const Shape left{.points = {{1, 5}}, .radius = 2};
    const Shape right{.points = {{11, 9}}, .radius = 3};
    CHECK(gapAlong(right, left, {1, 0}) == about(5));
}

TEST_CASE("a body that sinks in deep leaves the way that it came", "[day12]") {
    const Shape tile = shapeOf(boxAt({0, 8}, {16, 16}));
    const Shape sunk = shapeOf(boxAt({11, 0}, {10, 10}));
    const auto afterMoving = [&](Vector2 motion) {
        RigidBody body;
        body.motion = motion;
        Contact contact{.firstBody = &body,
                        .normal = {1, 0},
                        .startGap = -2,
                        .firstShape = &sunk,
                        .secondShape = &tile};
        Shape probe;
        leaveTheWayItCame(contact, probe);
        return contact.normal * -contact.startGap;
    };
    CHECK(afterMoving({0, 9}) == near({0, -5}));
    CHECK(afterMoving({0, 5}) == near({0, -5}));
    CHECK(afterMoving({-4, 0}) == near({2, 0}));
    INFO("one that was inside already came no way at all");
    CHECK(afterMoving({0, 4}) == near({2, 0}));
}

TEST_CASE("a push takes back the sliding of the step and of earlier pushes", "[day12]") {
    RigidBody body;
    body.motion = {3, 0};
    body.shift = {-1, 0};
    Contact contact{.firstBody = &body, .normal = {0, -1}, .share = 1, .friction = 1};
    takeBackSlide(contact, 5);
    CHECK(body.shift == near({-3, 0}));
}

TEST_CASE("only the ground carries a body and only while it lasts", "[day12]") {
    World world;
    const Collider& wall = addWall(world, {10, -50}, {10, 80});
    Collider& floor = addFloor(world);
    const RigidBody& hero =
        addBody(world, {0, -10}, {.acceleration = {300, 0}, .gravity = gravity}, {10, 20});
    keepMoving(wall, {0, -60});
    world.step(5);
    CHECK(placeOf(hero) == near({0, -10}, skin));
    floor.remove();
    world.step(3);
    CHECK(placeOf(hero).y > -9);
    CHECK(placeOf(hero).x == about(0, skin));
}

TEST_CASE("a crowd of bouncing balls never gains energy", "[day12]") {
    World world;
    for (const float side : {-40.0F, 40.0F}) {
        addWall(world, {side, 0}, {40, 120});
        addWall(world, {0, side}, {120, 40});
    }
    Random random(1);
    std::vector<const RigidBody*> balls(10);
    for (const RigidBody*& ball : balls) {
        GameObject& object =
            world.scene().instantiate({random.range(-15, 15), random.range(-15, 15)});
        object.addComponent<Collider>({.radius = 4});
        ball = &object.addComponent<RigidBody>(
            {.velocity = {random.range(-200, 200), random.range(-200, 200)}, .bounce = 1});
    }
    const auto energy = [&] {
        float sum = 0;
        for (const RigidBody* ball : balls) {
            sum += ball->velocity.dot(ball->velocity);
        }
        return sum;
    };
    const float atFirst = energy();
    INFO("if your reboundSpeed is right, your solver.cpp is out of date: see CHANGELOG.md");
    CHECK_FALSE(world.waitUntil([&] { return energy() > 1.01F * atFirst; }, 0.5F));
}

}  // namespace lesson12
