#include "harness/world.hpp"

namespace lesson14 {
using namespace engine;
using namespace harness;

float turnInDegrees(float from, float to) {
    return shortestTurn(degreesToRadians(from), degreesToRadians(to)) * 180 / pi;
}

TEST_CASE("an angle and a length make a vector", "[day14][points:1][fn:Vector2::fromPolar]") {
    CHECK(Vector2::fromPolar(0) == near({1, 0}));
    CHECK(Vector2::fromPolar(pi / 6, 10) == near({8.66F, 5}));
    CHECK(Vector2::fromPolar(-pi / 2, 4) == near({0, -4}));
}

TEST_CASE("a vector's angle is right in all four quarters",
          "[day14][points:2][fn:Vector2::angle]") {
    for (const float angle : {0.5F, 2.0F, -2.5F, -1.0F, pi / 2}) {
        CHECK(Vector2{7, 0}.rotated(angle).angle() == about(angle));
    }
    INFO("(0, 0) points nowhere, and counts as 0 even when it has been negated");
    CHECK(Vector2{}.angle() == 0);
    CHECK((-Vector2{}).angle() == 0);
}

TEST_CASE("the shortest turn crosses zero when that is shorter",
          "[day14][points:2][fn:shortestTurn]") {
    CHECK(turnInDegrees(350, 10) == about(20, 0.01));
    CHECK(turnInDegrees(10, 350) == about(-20, 0.01));
    CHECK(turnInDegrees(20, 190) == about(170, 0.01));
    CHECK(turnInDegrees(20, 210) == about(-170, 0.01));
    INFO("whole turns should make no difference");
    CHECK(turnInDegrees(-1070, 1840) == about(30, 0.01));
    CHECK(turnInDegrees(1840, -1070) == about(-30, 0.01));
}

TEST_CASE("turning is limited and never overshoots", "[day14][points:2][fn:turnTowards]") {
    const auto heading = [](float angle) { return Vector2::right().rotated(angle); };
    CHECK(heading(turnTowards(1, 2, 0.25F)) == near(heading(1.25F)));
    CHECK(heading(turnTowards(1, 0.2F, 0.25F)) == near(heading(0.75F)));
    CHECK(heading(turnTowards(1, 1.1F, 0.25F)) == near(heading(1.1F)));
    CHECK(heading(turnTowards(6, 0.5F, 0.25F)) == near(heading(6.25F)));
}

TEST_CASE("a stick's dead zone is cut out without a jump", "[day14][points:1][fn:removeDeadZone]") {
    CHECK(removeDeadZone(0.1F, 0.2F) == 0);
    CHECK(removeDeadZone(-0.2F, 0.2F) == 0);
    CHECK(removeDeadZone(0.4F, 0.2F) == about(0.25));
    CHECK(removeDeadZone(-0.75F, 0.5F) == about(-0.5));
    CHECK(removeDeadZone(1, 0.2F) == about(1));
}

TEST_CASE("any of its bindings works an action",
          "[day14][points:2][fn:Input::bindingValue][fn:Input::strongest]") {
    World world;
    Input& input = world.context().input;
    input.bind("fire", {Key::Space, MouseButton::Right, GamepadButton::East});
    input.bind("nothing", {});
    for (const char* script : {"press Space", "mouse down Right", "gamepad down East"}) {
        INFO("after: " << script);
        world.play(script);
        CHECK(input.actionValue("fire") == 1);
        CHECK(input.wasActionPressed("fire"));
        world.play("release Space; mouse up Right; gamepad up East");
        CHECK(input.actionValue("fire") == 0);
        CHECK(input.wasActionReleased("fire"));
    }
    CHECK(input.actionValue("nothing") == 0);
}

TEST_CASE("a stick gives an action part of its strength",
          "[day14][points:1][fn:Input::bindingValue]") {
    World world;
    Input& input = world.context().input;
    input.bind("left", {Stick{GamepadAxis::RightX, -1}});
    input.bind("right", {Stick{GamepadAxis::RightX, 1}});
    world.play("axis RightX -0.4; axis LeftX 1");
    CHECK(input.actionValue("left") == about(0.25));
    CHECK(input.actionValue("right") == 0);
    CHECK(input.actionAxis("left", "right") == about(-0.25));
    CHECK_FALSE(input.isActionDown("left"));
    world.play("axis RightX -0.7");
    CHECK(input.isActionDown("left"));
    world.play("blur");
    CHECK(input.actionValue("left") == 0);
}

TEST_CASE("two bindings at once count as one", "[day14][points:1][fn:Input::strongest]") {
    World world;
    Input& input = world.context().input;
    input.bind("jump", {Key::W, Key::Up, Stick{GamepadAxis::LeftY, -1}});
    world.play("press W; wait 1; press Up; axis LeftY -0.4");
    CHECK(input.actionValue("jump") == 1);
    CHECK_FALSE(input.wasActionPressed("jump"));
    INFO("binding a name again replaces its bindings");
    input.bind("jump", {Key::J});
    CHECK_FALSE(input.isActionDown("jump"));
}

TEST_CASE("a misspelt action is an error that lists the actions", "[day14]") {
    Input input;
    input.bind("fire", {Key::Space});
    input.bind("jump", {Key::Up});
    const std::string error = errorFrom([&] { input.isActionDown("frie"); });
    CHECK(mentions(error, "frie"));
    CHECK(mentions(error, "fire, jump"));
}

TEST_CASE("a spinning body sweeps its collider round", "[day14]") {
    World world;
    GameObject& blade = world.scene().instantiate({100, 100});
    const auto& collider = blade.addComponent<Collider>({.points = shapes::rectangle(80, 4)});
    blade.addComponent<RigidBody>({.angularVelocity = pi / 4});
    CHECK_FALSE(collider.contains({120, 120}));
    world.wait(1);
    CHECK(blade.transform().rotation == about(pi / 4, 0.02));
    CHECK(collider.contains({120, 120}));
}

TEST_CASE("one action too many is refused", "[day14]") {
    Input input;
    for (int index = 0; index < 128; ++index) {
        input.bind(std::to_string(index), {Key::A});
    }
    CHECK(mentions(errorFrom([&] { input.bind("more", {}); }), "at most 128"));
}

TEST_CASE("every action is told of its press and not only the first", "[day14]") {
    World world;
    Input& input = world.context().input;
    input.bind("fire", {Key::Space});
    input.bind("jump", {Key::Up});
    world.play("press Up");
    CHECK(input.wasActionPressed("jump"));
    CHECK_FALSE(input.wasActionPressed("fire"));
}

}  // namespace lesson14
