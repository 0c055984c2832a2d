#include "harness/bodies.hpp"

namespace lesson11 {
using namespace engine;
using namespace harness;

Vector2 translation(const Outline& a, const Outline& b) {
    const std::optional<Vector2> move = minimumTranslation(a, b);
    INFO("these overlap, so there should be a translation");
    REQUIRE(move.has_value());
    return move.value_or(Vector2{});
}

TEST_CASE("two shadows separate the way that has the greater gap",
          "[day11][points:1][fn:separationAlong]") {
    const Separation ahead = separationAlong({30, 50}, {5, 20}, {3, 4});
    CHECK(ahead.normal == near({0.6F, 0.8F}));
    CHECK(ahead.gap == about(2));
    const Separation behind = separationAlong({-10, 20}, {5, 60}, {3, 4});
    CHECK(behind.normal == near({-0.6F, -0.8F}));
    CHECK(behind.gap == about(-3));
}

TEST_CASE("the separation of polygons is the greatest on any edge's normal",
          "[day11][points:1][fn:polygonSeparation]") {
    const Outline ramp{{0, 0}, {8, 0}, {8, 0}, {0, 6}};
    CHECK(polygonSeparation(boxAt({8, 7}), ramp).normal == near({0.6F, 0.8F}));
    CHECK(polygonSeparation(boxAt({8, 7}), ramp).gap == about(4.2));
    const Outline slopeFirst{{8, 0}, {0, 6}, {0, 0}};
    CHECK(polygonSeparation(slopeFirst, boxAt({8, 7})).normal == near({-0.6F, -0.8F}));
    INFO("an edge of no length gives no axis, even if it is the first");
    CHECK(polygonSeparation(Outline{{0, 5}}, boxAt({})).gap == about(4));
    CHECK(polygonSeparation(Outline{{0, 5}}, Outline{{1, 1}}).gap == infinity);
}

TEST_CASE("the minimum translation takes the first shape out of the second",
          "[day11][points:2][fn:minimumTranslation][fn:polygonSeparation]") {
    CHECK(translation(boxAt({1.5F, 0}), boxAt({})) == near({0.5F, 0}));
    CHECK(translation(boxAt({-1.5F, 0}), boxAt({})) == near({-0.5F, 0}));
    CHECK(translation(boxAt({0.5F, -1.75F}), boxAt({})) == near({0, -0.25F}));
    INFO("from wholly inside, it must go further than the length that the shadows share");
    CHECK(translation(boxAt({3, 0}), boxAt({}, {10, 10})) == near({3, 0}));
    INFO("shapes that are apart or only touch have none");
    CHECK_FALSE(minimumTranslation(boxAt({2, 0}), boxAt({})));
    CHECK_FALSE(minimumTranslation(boxAt({5, 0}), boxAt({})));
    CHECK_FALSE(minimumTranslation({}, boxAt({})));
}

TEST_CASE("whole steps are taken and the rest is kept",
          "[day11][points:1][fn:Time::takeFixedSteps]") {
    Time time;
    time.unsteppedTime = 3.75 * Time::fixedDeltaTime;
    CHECK(time.takeFixedSteps() == 3);
    CHECK(time.unsteppedTime == about(0.75 * Time::fixedDeltaTime, 1e-6));
    CHECK(time.takeFixedSteps() == 0);
    INFO("a step that is short by less than stepTolerance counts as whole");
    time.unsteppedTime = 2.0 * Time::fixedDeltaTime - Time::stepTolerance / 2;
    CHECK(time.takeFixedSteps() == 2);
}

TEST_CASE("a body falls the same way at any frame rate",
          "[day11][points:2][fn:RigidBody::accelerate][fn:Time::takeFixedSteps]") {
    for (const float fps : {12.0F, 60.0F, 144.0F}) {
        World world({.fps = fps});
        const RigidBody& body = addBody(
            world, {}, {.velocity = {30, 0}, .acceleration = {60, -20}, .gravity = {0, 140}});
        const Ears& ears = listenTo(body);
        world.wait(1);
        INFO("after one second at " << fps << " frames a second");
        CHECK(ears.steps == 60);
        CHECK(body.velocity == near({90, 120}));
        CHECK(placeOf(body) == near({60.5F, 61}));
    }
}

TEST_CASE("a push closes only the overlap that is left", "[day11][points:1][fn:pushApart]") {
    RigidBody body;
    Contact contact{.firstBody = &body, .normal = {0.6F, -0.8F}, .startGap = -5, .share = 1};
    CHECK(pushApart(contact) == about(5));
    CHECK(body.shift == near({3, -4}));
    CHECK(pushApart(contact) == about(0));
    INFO("two that are apart are not pulled together");
    contact.startGap = -3;
    CHECK(pushApart(contact) == about(0));
    CHECK(body.shift == near({3, -4}));
}

TEST_CASE("a body is pushed out of a wall wherever the wall's pivot is",
          "[day11][points:1][fn:pushApart]") {
    World world;
    const Collider& wall =
        world.scene().instantiate().addComponent<Collider>({.points = boxAt({5, 5}, {10, 10})});
    const RigidBody& body = addBody(world, {0.5F, 5});
    world.step();
    CHECK(placeOf(body) == near({-1, 5}, skin));
    CHECK(placeOf(wall) == near({0, 0}));
}

TEST_CASE("a mirrored body is pushed the right way", "[day11][points:1][fn:polygonSeparation]") {
    World world;
    addWall(world, {58, 0}, {100, 100});
    const RigidBody& body = addBody(world, {}, {}, {20, 20});
    body.transform().scale = {-1, 1};
    world.step();
    CHECK(placeOf(body) == near({-2, 0}, skin));
}

TEST_CASE("two bodies part evenly and each learns the way out", "[day11][points:1][fn:pushApart]") {
    World world;
    const Ears& left = listenTo(addBody(world, {0, 0}));
    const Ears& right = listenTo(addBody(world, {1.5F, 0}));
    right.gameObject().name = "Right";
    world.step();
    CHECK(placeOf(left) == near({-0.25F, 0}, 0.1F));
    CHECK(placeOf(right) == near({1.75F, 0}, 0.1F));
    CHECK(left.normal == near({-1, 0}));
    CHECK(right.normal == near({1, 0}));
    CHECK(left.otherName == "Right");
}

TEST_CASE("two circles at one point still part", "[day11][points:1][fn:pushApart]") {
    World world;
    const auto ball = [&]() -> const Ears& {
        GameObject& object = world.scene().instantiate({7, 7});
        object.addComponent<Collider>({.radius = 10});
        return listenTo(object.addComponent<RigidBody>());
    };
    const Ears& first = ball();
    const Ears& second = ball();
    world.step();
    CHECK(first.normal.magnitude() == about(1));
    CHECK((placeOf(first) - placeOf(second)).magnitude() == about(20, skin));
}

void checkRest(float seconds) {
    World world({.fps = 10});
    addFloor(world);
    RigidBody& body = addBody(world, {0, -30}, {.gravity = {0, 900}}, {20, 20});
    const Ears& ears = listenTo(body);
    world.wait(seconds);
    CHECK(placeOf(body) == near({0, -10}, skin));
    CHECK(body.velocity == near({0, 0}, 0.1F));
    CHECK(ears.enters == 1);
    CHECK(ears.stays > ears.steps - 20);
    CHECK(ears.exits == 0);
    body.velocity.y = -400;
    world.step(2);
    CHECK(ears.exits == 1);
}

TEST_CASE("a body rests on a floor with one Enter and no Exit",
          "[day11][points:2][fn:pushApart][fn:RigidBody::accelerate]") {
    checkRest(5);
}

TEST_CASE("a body is still at rest after ten minutes", "[day11][.slow]") {
    checkRest(600);
}

TEST_CASE("a body rests in the hollow of a concave collider", "[day11][points:1][fn:pushApart]") {
    World world;
    world.scene().instantiate().addComponent<Collider>(
        {.points = {{-40, -40}, {0, 0}, {40, -40}, {40, 20}, {-40, 20}}});
    GameObject& ball = world.scene().instantiate({5, -25});
    ball.addComponent<Collider>({.radius = 10});
    const Ears& ears = listenTo(ball.addComponent<RigidBody>({.gravity = {0, 900}}));
    world.wait(1);
    CHECK(placeOf(ears) == near({0, -14.14F}, 0.3F));
    CHECK(ears.enters == 1);
}

TEST_CASE("colliders meet only if they overlap and one has a body",
          "[day11][points:1][fn:Time::takeFixedSteps]") {
    World world;
    const Ears& wall = listenTo(addWall(world, {0, 0}));
    addWall(world, {1, 0});
    addBody(world, {-2, 0});
    const Ears& flush = listenTo(addBody(world, {-4, 0}));
    const Ears& alone = listenTo(addBody(world, {50, 0}));
    alone.gameObject().addComponent<Collider>({.radius = 3});
    world.step(2);
    CHECK(wall.steps == 2);
    CHECK(wall.enters + flush.enters + alone.enters == 0);
}

TEST_CASE("an enemy that two lasers hit at once dies once",
          "[day11][points:1][fn:polygonSeparation]") {
    struct Mortal : Component {
        std::function<void()> whenDestroyed{};
        void onDestroy() override { whenDestroyed(); }
    };
    World world;
    int hits = 0;
    int deaths = 0;
    Ears& enemy = listenTo(addWall(world, {}, {20, 20}));
    enemy.gameObject().addComponent<Mortal>().whenDestroyed = [&] { ++deaths; };
    enemy.whenHit = [&](const Collision& /*collision*/) {
        ++hits;
        enemy.gameObject().destroy();
    };
    const Ears& first = listenTo(addBody(world, {-10, 0}));
    const Ears& second = listenTo(addBody(world, {10, 0}));
    world.step(2);
    CHECK(hits == 1);
    CHECK(deaths == 1);
    CHECK(first.enters + second.enters == 1);
    CHECK(first.exits + second.exits == 1);
}

TEST_CASE("when one of a touching pair goes the other gets Exit",
          "[day11][points:1][fn:polygonSeparation]") {
    World world;
    Collider& floor = addFloor(world);
    floor.gameObject().name = "Floor";
    const Ears& ears = listenTo(addBody(world, {0, -0.5F}));
    world.step();
    floor.enabled = false;
    world.step();
    CHECK(ears.exits == 1);
    floor.enabled = true;
    ears.transform().position.y = -0.5F;
    world.step();
    floor.gameObject().destroy();
    world.step(2);
    CHECK(ears.enters == 2);
    CHECK(ears.exits == 2);
    CHECK(ears.otherName == "Floor");
}

TEST_CASE("a body at NaN is named and harms no other", "[day11][points:1][fn:pushApart]") {
    World world;
    addFloor(world);
    const RigidBody& sound = addBody(world, {0, -0.5F});
    addBody(world, {0, 0}, {.velocity = {std::nanf(""), 0}}).gameObject().name = "Lost";
    addBody(world, {3e38F, 0}, {.velocity = {3e38F, 0}});
    CHECK(mentions(warningsFrom([&] { world.step(3); }), "Lost"));
    CHECK(placeOf(sound) == near({0, -1}, skin));
}

TEST_CASE("a circle leaves a polygon by the nearest side or corner", "[day11]") {
    const Shape box = shapeOf(boxAt({}, {20, 10}));
    const Separation inside = shapeSeparation({.points = {{8, 1}}, .radius = 3}, box);
    CHECK(inside.normal == near({1, 0}));
    CHECK(inside.gap == about(-5));
    const Separation corner = shapeSeparation({.points = {{10.3F, 5.4F}}, .radius = 3}, box);
    CHECK(corner.normal == near({0.6F, 0.8F}));
    CHECK(corner.gap == about(-2.5));
    CHECK(shapeSeparation({.points = {{10, 1}}, .radius = 3}, box).normal == near({1, 0}));
}

TEST_CASE("a shape that is nearly a box is not taken for one", "[day11]") {
    for (std::size_t corner = 0; corner < 4; ++corner) {
        for (const Vector2 pull : {Vector2{0.25F, 1}, Vector2{1, 0.25F}}) {
            Outline bent = boxAt({}, {20, 20});
            const Outline speck = boxAt(bent[corner] * 0.9F);
            bent[corner] = bent[corner].scaled(pull);
            CHECK(shapeSeparation(shapeOf(speck), shapeOf(bent)).gap ==
                  about(polygonSeparation(speck, bent).gap));
        }
    }
}

TEST_CASE("a slanted box or a triangle is not taken for an upright box", "[day11]") {
    const Outline speck = boxAt({19, 1});
    for (const Outline& slanted :
         {Outline{{0, 0}, {10, 0}, {20, 10}, {10, 10}},
          Outline{{0, 0}, {20, 10}, {20, 20}, {0, 10}}, Outline{{0, 10}, {20, 10}, {20, 20}}}) {
        CHECK(shapeSeparation(shapeOf(speck), shapeOf(slanted)).gap ==
              about(polygonSeparation(speck, slanted).gap));
    }
}

TEST_CASE("one pair parts while a later pair goes on touching", "[day11]") {
    World world;
    addFloor(world);
    const Ears& leaver = listenTo(addBody(world, {0, -0.5F}));
    const Ears& stayer = listenTo(addBody(world, {50, -0.5F}));
    world.step();
    leaver.transform().position.y = -100;
    world.step(2);
    CHECK(leaver.exits == 1);
    CHECK(stayer.enters == 1);
    CHECK(stayer.stays == 2);
}

TEST_CASE("of several hits in one step the oldest collider's comes first", "[day11]") {
    World world;
    Log log;
    listenTo(addBody(world, {}, {}, {20, 20})).whenHit = [&](const Collision& collision) {
        log.push_back(collision.other.name);
    };
    addWall(world, {0, 10.9F}).gameObject().name = "older";
    addWall(world, {-10.9F, 0}).gameObject().name = "newer";
    world.step();
    CHECK(log == Log{"older", "newer"});
}

TEST_CASE("a body keeps only the speed that closes what is left of a gap", "[day11]") {
    World world;
    addWall(world, {2, 0});
    RigidBody& body = addBody(world, {0.5F, 0}, {.velocity = {1, 0}});
    world.step();
    CHECK(body.velocity == near({0, 0}));
    body.transform().position.x = -0.24F;
    body.velocity.x = 9;
    world.step();
    INFO("the step took it 0.15 px, and the last 0.09 px is a step at 5.4 px a second");
    CHECK(body.velocity == near({5.4F, 0}));
}

TEST_CASE("an object can lose its body and get another but not have two", "[day11]") {
    World world;
    RigidBody& first = addBody(world, {}, {.velocity = {60, 0}});
    GameObject& object = first.gameObject();
    world.step();
    first.remove();
    world.step(2);
    CHECK(world.scene().physics().bodies().empty());
    object.addComponent<RigidBody>({.velocity = {0, 60}});
    world.step();
    CHECK(object.transform().position == near({1, 1}));
    object.addComponent<RigidBody>();
    CHECK(mentions(errorFrom([&] { world.step(); }), "more than one RigidBody"));
}

}  // namespace lesson11
