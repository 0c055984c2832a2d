#include "harness/world.hpp"

namespace lesson19 {
using namespace engine;
using namespace harness;

// A 20 by 20 pad that writes down what the mouse does to it.
struct Pad : Component {
    Pad(Log& diary, std::string nickname) : log(diary), name(std::move(nickname)) {}

    bool covers(Vector2 point) const override {
        return Bounds{{-10, -10}, {10, 10}}.contains(point - transform().position);
    }
    void onMouseEnter() override { log.push_back("enter " + name); }
    void onMouseExit() override { log.push_back("exit " + name); }
    void onMouseOver() override { ++overs; }
    void onMouseDown(Vector2 point) override { note("down ", point); }
    void onMouseUp(Vector2 point) override { note("up ", point); }
    void onMouseUpAsButton() override { log.push_back("click " + name); }
    void onMouseDrag(Vector2 point) override { drags.push_back(point); }

    void note(const char* what, Vector2 point) {
        log.push_back(what + name);
        lastPoint = point;
    }

    Log& log;
    std::string name;
    int overs = 0;
    Vector2 lastPoint{};
    std::vector<Vector2> drags{};
};

struct Desk : World {
    Pad& pad(const char* name, Vector2 position, const char* layer = "") {
        GameObject& object = scene().instantiate(position);
        object.layer = layer;
        Pad& added = object.addComponent<Pad>(log, name);
        object.addComponent<Probe>();
        return added;
    }

    Log log;
};

TEST_CASE("a raycast finds the topmost object", "[day19][points:2][fn:Scene::raycast]") {
    Desk desk;
    const Pad& front = desk.pad("front", {100, 100}, "foreground");
    const Pad& older = desk.pad("older", {115, 100});
    Pad& newer = desk.pad("newer", {130, 100});
    desk.step();
    CHECK(desk.scene().raycast({108, 100}).get() == &front.gameObject());
    CHECK(desk.scene().raycast({122, 100}).get() == &newer.gameObject());
    CHECK_FALSE(desk.scene().raycast({300, 100}));
    INFO("a component that is not running covers nothing");
    newer.enabled = false;
    CHECK(desk.scene().raycast({122, 100}).get() == &older.gameObject());
}

TEST_CASE("a raycast tries the UI first and the world through the camera",
          "[day19][points:2][fn:Scene::raycast]") {
    Desk desk;
    const Pad& ui = desk.pad("ui", {400, 300}, "ui");
    const Pad& rock = desk.pad("rock", {1000, 0});
    desk.scene().instantiate({1000, 0}).addComponent<Camera>({.zoom = 4});
    desk.step();
    CHECK(desk.scene().raycast({405, 300}).get() == &ui.gameObject());
    CHECK(desk.scene().raycast({435, 300}).get() == &rock.gameObject());
}

TEST_CASE("enter and exit come once as the mouse crosses objects",
          "[day19][points:2][fn:Pointer::hover][fn:Pointer::linger]") {
    Desk desk;
    const Pad& first = desk.pad("a", {100, 100});
    desk.pad("b", {200, 100});
    desk.play("move 100 100; wait 2; move 105 100; wait 1; move 200 100; wait 1; move 400 400");
    CHECK(desk.log == Log{"enter a", "exit a", "enter b", "exit b"});
    CHECK(first.overs == 3);
}

TEST_CASE("an object can move under a resting mouse or vanish from under it",
          "[day19][points:1][fn:Pointer::hover]") {
    Desk desk;
    const Pad& pad = desk.pad("a", {0, 0});
    desk.step();
    CHECK(desk.log.empty());  // until the mouse has been seen, it is nowhere
    desk.play("move 300 300");
    pad.transform().position = {300, 300};
    desk.play("mouse down Left 300 300");
    pad.gameObject().destroy();
    desk.play("wait 2; mouse up Left 300 300");
    CHECK(desk.log == Log{"enter a", "down a"});
}

TEST_CASE("a press and a release on one object is a click",
          "[day19][points:2][fn:Pointer::press][fn:Pointer::release]") {
    Desk desk;
    const Pad& pad = desk.pad("a", {100, 100});
    desk.play("move 100 100; mouse down Right; mouse up Right; mouse down Left; wait 1");
    desk.play("move 104 97; mouse up Left; wait 3; mouse up Left");
    CHECK(desk.log == Log{"enter a", "down a", "up a", "click a"});
    CHECK(pad.lastPoint == near({104, 97}));
    CHECK(pad.drags.size() == 1);
}

TEST_CASE("leaving and returning is not a click",
          "[day19][points:2][fn:Pointer::release][fn:Pointer::hover]") {
    Desk desk;
    desk.pad("a", {100, 100});
    desk.play("move 100 100; mouse down Left; move 300 100; wait 1; move 100 100; mouse up Left");
    CHECK(desk.log == Log{"enter a", "down a", "exit a", "enter a", "up a"});
    INFO("nor is a press that ends because the window lost focus");
    desk.log.clear();
    desk.play("mouse down Left 100 100; wait 1; blur");
    CHECK(desk.log == Log{"down a", "up a"});
}

TEST_CASE("a drag holds however fast the mouse moves",
          "[day19][points:2][fn:Pointer::linger][fn:Pointer::press]") {
    Desk desk;
    const Pad& pad = desk.pad("a", {-300, -200});
    desk.spawn<Camera>();
    desk.play("move 102 101; mouse down Left; move 602 101; wait 2");
    INFO("the points should be in the world, where the object lives");
    CHECK(pad.lastPoint == near({-298, -199}));
    checkPoints(pad.drags, {{202, -199}, {202, -199}});
}

TEST_CASE("a press that began elsewhere is neither a drag nor a click",
          "[day19][points:1][fn:Pointer::press]") {
    Desk desk;
    const Pad& pad = desk.pad("a", {100, 100});
    desk.play("move 300 300; mouse down Left; wait 1; move 100 100; wait 2; mouse up Left");
    CHECK(desk.log == Log{"enter a"});
    CHECK(pad.drags.empty());
}

TEST_CASE("a Button lights up and takes clicks ahead of the scenes beneath",
          "[day19][points:1][fn:Pointer::release]") {
    Desk desk;
    desk.pad("beneath", {130, 100}, "ui");
    desk.context().scenes.loadAdditive<Scene>();
    desk.step();
    REQUIRE(desk.context().scenes.all().size() == 2);
    int clicks = 0;
    const Button& button =
        desk.context()
            .scenes.all()[1]
            ->instantiate({100, 100})
            .addComponent<Button>(
                {.label = "Play", .size = {80, 20}, .onClick = [&] { ++clicks; }});
    const auto fillAfter = [&](const char* script) {
        desk.play(script);
        return desk.picture().only(Mark::Kind::Fill).color;
    };
    CHECK(fillAfter("move 135 109") == button.hoverFill);
    CHECK(fillAfter("mouse down Left 135 109") == button.pressedFill);
    CHECK(fillAfter("mouse up Left 135 109") == button.hoverFill);
    CHECK(fillAfter("click 100 112") == button.fill);
    CHECK(clicks == 1);
    CHECK(desk.log.empty());
    CHECK(centerOf(desk.picture().textWith("Play")) == near({100, 100}));
    CHECK(boxOf(desk.picture().only(Mark::Kind::Fill)) == platform::Rectangle{60, 90, 80, 20});
}

Transform randomPose(Random& random) {
    const auto stretch = [&] { return random.range(0.5F, 2) * (random.chance(0.3F) ? -1 : 1); };
    return {.position = {random.range(-30, 30), random.range(-30, 30)},
            .rotation = random.range(-pi, pi),
            .scale = {stretch(), stretch()}};
}

// The oracle is the picture: a point is in the shape if it is inside what was drawn. Points on the
// outline could go either way, so it gives no answer for those.
std::optional<bool> isDrawnAt(Vector2 point, const Mark& mark) {
    const bool inside = isInside({point.x, point.y}, mark);
    for (const Vector2 nudge : {Vector2{1, 1}, Vector2{-1, 1}, Vector2{1, -1}, Vector2{-1, -1}}) {
        if (isInside({point.x + nudge.x, point.y + nudge.y}, mark) != inside) {
            return std::nullopt;
        }
    }
    return inside;
}

TEST_CASE("drawing and colliders and raycasts agree under any transforms",
          "[day19][points:2][fn:Scene::raycast]") {
    int hits = 0;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        Random random(seed);
        Desk desk;
        GameObject& parent = desk.scene().instantiate();
        GameObject& shape = desk.scene().instantiate();
        shape.setParent(&parent);
        parent.transform() = randomPose(random);
        shape.transform() = randomPose(random);
        if (seed % 3 == 0) {
            shape.addComponent<Circle>({.radius = 30});
        } else {
            shape.addComponent<Polygon>({.points = shapes::star(4, 50, seed % 3 == 1 ? 20 : 45)});
        }
        const Collider& collider = shape.addComponent<Collider>();
        desk.spawn<Camera>(CameraOptions{.zoom = random.range(0.6F, 1.2F)}).transform() =
            randomPose(random);
        const Mark drawn = desk.nextPicture().only(Mark::Kind::Fill);
        const platform::Rectangle box = boxOf(drawn);
        for (int sample = 0; sample < 12; ++sample) {
            const Vector2 point{box.x + box.width * random.value(),
                                box.y + box.height * random.value()};
            if (const std::optional<bool> expected = isDrawnAt(point, drawn)) {
                INFO("with seed " << seed << ", at " << point << " on the screen");
                CHECK(collider.contains(desk.scene().screenToWorld(point)) == *expected);
                CHECK((desk.scene().raycast(point).get() == &shape) == *expected);
                hits += *expected ? 1 : 0;
            }
        }
    }
    CHECK(hits > 50);
}

TEST_CASE("the mouse finds a collider under a turned parent and camera",
          "[day19][points:1][fn:Pointer::press]") {
    Desk desk;
    GameObject& parent = desk.scene().instantiate({50, 0});
    parent.transform().rotation = pi / 2;
    Pad& pad = desk.pad("a", {1000, 0});
    pad.gameObject().setParent(&parent);
    pad.gameObject().addComponent<Collider>({.points = shapes::rectangle(10, 4)});
    desk.spawn<Camera>(CameraOptions{.zoom = 2}).transform() = {{50, 900}, pi / 2};
    desk.play("click 606 300");
    CHECK(desk.log == Log{"enter a", "down a", "up a", "click a"});
    CHECK(pad.lastPoint == near({50, 1003}));
}

TEST_CASE("an object that moves under a still mouse is entered", "[day19]") {
    Desk desk;
    const Pad& pad = desk.pad("a", {300, 300});
    desk.send({.type = Event::Type::MouseMoved, .position = {100, 100}});
    desk.step();
    pad.transform().position = {100, 100};
    desk.step();
    CHECK(desk.log == Log{"enter a"});
}

TEST_CASE("a second press ends a first whose release was lost", "[day19]") {
    Desk desk;
    desk.pad("a", {100, 100});
    desk.step();
    for (int press = 0; press < 2; ++press) {
        desk.send({.type = Event::Type::MouseDown, .position = {100, 100}});
    }
    desk.step();
    CHECK(desk.log == Log{"enter a", "down a", "up a", "down a"});
}

TEST_CASE("a collider that draws nothing can still be hit", "[day19]") {
    World world;
    GameObject& unseen = world.scene().instantiate({100, 100});
    unseen.addComponent<Collider>({.radius = 10});
    world.step();
    CHECK(world.scene().raycast({105, 100}).get() == &unseen);
}

}  // namespace lesson19
