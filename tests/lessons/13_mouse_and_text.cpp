#include "harness/world.hpp"

namespace lesson13 {
using namespace engine;
using namespace harness;

std::vector<Mark> linesOf(const TextOptions& options, float rotation = 0) {
    World world;
    world.spawn<Text>(options).transform() = {.position = {100, 50}, .rotation = rotation};
    return world.nextPicture().all(Mark::Kind::Text);
}

TEST_CASE("a press is news for one frame only", "[day13][points:2][fn:ButtonEdges::record]") {
    World world;
    const Input& input = world.context().input;
    world.play("press Space");
    CHECK(input.wasKeyPressed(Key::Space));
    CHECK_FALSE(input.wasKeyReleased(Key::Space));
    world.play("repeat Space; press A");
    CHECK_FALSE(input.wasKeyPressed(Key::Space));
    CHECK_FALSE(input.wasKeyReleased(Key::Space));
    world.play("release Space");
    CHECK(input.wasKeyReleased(Key::Space));
    CHECK_FALSE(input.wasKeyPressed(Key::Space));
    world.step();
    CHECK_FALSE(input.wasKeyReleased(Key::Space));
}

TEST_CASE("a tap within one frame is both pressed and released",
          "[day13][points:2][fn:ButtonEdges::record]") {
    World world;
    const Input& input = world.context().input;
    world.play("press Z; release Z; press Z; release Z; press A; mouse down Left; mouse up Left");
    CHECK(input.wasKeyPressed(Key::Z));
    CHECK(input.wasKeyReleased(Key::Z));
    CHECK_FALSE(input.isKeyDown(Key::Z));
    CHECK(input.wasMousePressed());
    CHECK(input.wasMouseReleased());
    world.step();
    CHECK_FALSE(input.wasMousePressed());
}

TEST_CASE("the mouse is where it was last seen", "[day13][points:1][fn:Mouse::handle]") {
    World world;
    const Input& input = world.context().input;
    world.play("move 10 20; move 30 45; press A; wheel 1; wait 2");
    CHECK(input.mousePosition() == near({30, 45}));
    CHECK(input.mouseWheel() == 0);
    INFO("button events carry a position too");
    for (const Event::Type type : {Event::Type::MouseDown, Event::Type::MouseUp}) {
        world.play("move 0 0");
        world.send({.type = type, .position = {7, 9}});
        world.step();
        CHECK(input.mousePosition() == near({7, 9}));
    }
}

TEST_CASE("each mouse button is held by itself", "[day13][points:2][fn:Mouse::handle]") {
    World world;
    const Input& input = world.context().input;
    world.play("mouse down Left; mouse down Right; move 5 5; wheel 1; wait 2");
    CHECK(input.isMouseDown(MouseButton::Left));
    CHECK_FALSE(input.isMouseDown(MouseButton::Middle));
    world.play("mouse up Left");
    CHECK_FALSE(input.isMouseDown(MouseButton::Left));
    CHECK(input.isMouseDown(MouseButton::Right));
    INFO("losing focus should let go of the buttons");
    world.play("blur");
    CHECK_FALSE(input.isMouseDown(MouseButton::Right));
}

TEST_CASE("the wheel's notches add up within a frame", "[day13][points:1][fn:Mouse::handle]") {
    World world;
    world.play("wheel 2; wheel -0.5; wheel 3");
    CHECK(world.context().input.mouseWheel() == about(4.5));
    world.step();
    CHECK(world.context().input.mouseWheel() == 0);
}

TEST_CASE("only wheel events turn the wheel", "[day13][points:1][fn:Mouse::handle]") {
    Mouse mouse;
    using Type = Event::Type;
    for (const Type type : {Type::MouseDown, Type::MouseMoved, Type::GamepadMoved, Type::Wheel}) {
        mouse.handle({.type = type, .amount = 2});
    }
    INFO("an event's other fields mean nothing, whatever is in them");
    CHECK(mouse.wheel == about(2));
}

TEST_CASE("text hangs from its object's position", "[day13][points:1][fn:Text::drawLines]") {
    const std::vector<Mark> lines = linesOf({.text = "Score: 7", .size = 20, .color = "gold"});
    REQUIRE(lines.size() == 1);
    CHECK(lines[0].text == "Score: 7");
    CHECK(lines[0].color == Color("gold"));
    CHECK(lines[0].fontSize == about(20));
    CHECK(lines[0].points[0] == near({100, 50}));
}

TEST_CASE("each newline moves down by the line spacing", "[day13][points:2][fn:Text::drawLines]") {
    const std::vector<Mark> lines =
        linesOf({.text = "one\ntwo\n\nthree\nx", .size = 20, .lineSpacing = 3});
    REQUIRE(lines.size() == 4);
    CHECK(Picture{lines}.texts() == Log{"one", "two", "three", "x"});
    CHECK(lines[1].points[0] == near({100, 110}));
    INFO("an empty line takes up room too");
    CHECK(lines[2].points[0] == near({100, 230}));
    CHECK(lines[3].points[0] == near({100, 290}));
}

TEST_CASE("turned text keeps its size and invisible text draws nothing",
          "[day13][points:1][fn:Text::drawLines]") {
    const std::vector<Mark> turned = linesOf({.text = "Hi", .size = 20}, pi / 3);
    REQUIRE(turned.size() == 1);
    CHECK(turned[0].fontSize == about(20));
    CHECK(turned[0].points[1] == near(Vector2{100, 50} + Vector2{24, 0}.rotated(pi / 3)));
    CHECK(linesOf({.text = ""}).empty());
    CHECK(linesOf({.text = "Hi", .color = transparent}).empty());
}

}  // namespace lesson13
