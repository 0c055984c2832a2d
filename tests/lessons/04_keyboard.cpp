#include "harness/world.hpp"

namespace lesson04 {
using namespace engine;
using namespace harness;

Vector2 directionAfter(std::string_view script) {
    World world;
    world.play(script);
    return world.context().input.keyDirection();
}

TEST_CASE("a key is held from its press to its release",
          "[day04][points:2][fn:Keyboard::handle][fn:Input::isKeyDown]") {
    World world;
    const Input& input = world.context().input;
    CHECK_FALSE(input.isKeyDown(Key::Space));
    world.play("press Space; wait 10");
    CHECK(input.isKeyDown(Key::Space));
    world.play("release Space");
    CHECK_FALSE(input.isKeyDown(Key::Space));
}

TEST_CASE("each key is held by itself", "[day04][points:1][fn:Keyboard::handle]") {
    World world;
    const Input& input = world.context().input;
    world.play("press A; press RightAlt; press Left; release Left; release Z; click 5 5");
    CHECK(input.isKeyDown(Key::A));
    CHECK(input.isKeyDown(Key::RightAlt));
    CHECK_FALSE(input.isKeyDown(Key::Left));
    CHECK_FALSE(input.isKeyDown(Key::Z));
}

TEST_CASE("one release frees a key however often it repeated",
          "[day04][points:1][fn:Keyboard::handle]") {
    World world;
    world.play("press Up; repeat Up; wait 1; repeat Up; repeat Up");
    CHECK(world.context().input.isKeyDown(Key::Up));
    world.play("release Up");
    CHECK_FALSE(world.context().input.isKeyDown(Key::Up));
    INFO("a repeat is not a press");
    world.play("repeat Up");
    CHECK_FALSE(world.context().input.isKeyDown(Key::Up));
}

TEST_CASE("losing focus lets go of every key", "[day04][points:2][fn:Keyboard::handle]") {
    World world;
    const Input& input = world.context().input;
    world.play("press Up; press Q");
    CHECK(input.isKeyDown(Key::Up));
    world.play("blur");
    CHECK_FALSE(input.isKeyDown(Key::Up));
    CHECK_FALSE(input.isKeyDown(Key::Q));
}

TEST_CASE("two keys make an axis", "[day04][points:2][fn:Input::keyAxis]") {
    World world;
    const Input& input = world.context().input;
    CHECK(input.keyAxis(Key::Q, Key::E) == 0);
    world.play("press Q");
    CHECK(input.keyAxis(Key::Q, Key::E) == -1);
    world.play("press E");
    CHECK(input.keyAxis(Key::Q, Key::E) == 0);
    world.play("release Q");
    CHECK(input.keyAxis(Key::Q, Key::E) == 1);
}

TEST_CASE("the arrows and WASD give a direction on the screen",
          "[day04][points:2][fn:Input::keyDirection]") {
    INFO("y is down, so Up and W give -1");
    CHECK(directionAfter("press Right; press Up") == near({1, -1}));
    CHECK(directionAfter("press Left; press Down") == near({-1, 1}));
    CHECK(directionAfter("press D; press W") == near({1, -1}));
    CHECK(directionAfter("press A; press S") == near({-1, 1}));
}

TEST_CASE("doubled keys count once and opposite keys cancel",
          "[day04][points:1][fn:Input::keyDirection]") {
    CHECK(directionAfter("press Right; press D") == near({1, 0}));
    CHECK(directionAfter("press Right; press D; press Left; press S") == near({0, 1}));
    CHECK(directionAfter("press Up; press S") == near({0, 0}));
}

TEST_CASE("a component sees a key in the frame in which it goes down",
          "[day04][points:1][fn:Input::isKeyDown]") {
    World world;
    int framesHeld = 0;
    Probe& probe = world.spawn<Probe>();
    probe.whenUpdated = [&] { framesHeld += probe.input().isKeyDown(Key::X) ? 1 : 0; };
    world.play("press X; wait 3");
    CHECK(framesHeld == 3);
}

}  // namespace lesson04
