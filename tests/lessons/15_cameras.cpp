#include "harness/world.hpp"

namespace lesson15 {
using namespace engine;
using namespace harness;

GameObject& marker(World& world, Vector2 position, Color color, const char* layer = "") {
    GameObject& object = world.scene().instantiate(position);
    object.addComponent<Polygon>({.points = shapes::rectangle(2, 2), .fill = color});
    object.layer = layer;
    return object;
}

Camera& cameraAt(World& world, Vector2 position, float zoom = 1) {
    return world.scene().instantiate(position).addComponent<Camera>({.zoom = zoom});
}

Vector2 confined(Vector2 center, const Bounds& world) {
    return View{.center = center, .zoom = 2, .size = {800, 600}}.centerWithin(world);
}

TEST_CASE("the camera's position is the middle of the screen",
          "[day15][points:2][fn:View::applyToCanvas][fn:Scene::drawObjects]") {
    World world;
    marker(world, {1010, 470}, "red");
    INFO("with no camera the world is the screen");
    CHECK(centerOf(world.nextPicture().onlyFill("red")) == near({1010, 470}));
    cameraAt(world, {1000, 500});
    CHECK(centerOf(world.nextPicture().onlyFill("red")) == near({410, 270}));
}

TEST_CASE("zoom and rotation work about the middle of the screen",
          "[day15][points:2][fn:View::applyToCanvas]") {
    World world;
    marker(world, {1010, 470}, "red");
    const Camera& camera = cameraAt(world, {1000, 500}, 3);
    CHECK(centerOf(world.nextPicture().onlyFill("red")) == near({430, 210}));
    INFO("when the camera turns clockwise, the world should seem to turn the other way");
    camera.transform().rotation = pi / 2;
    CHECK(centerOf(world.nextPicture().onlyFill("red")) == near({310, 270}));
}

TEST_CASE("layers are drawn from back to front", "[day15][points:1][fn:Scene::drawObjects]") {
    World world;
    marker(world, {}, "white", "ui");
    marker(world, {}, "blue", "foreground");
    marker(world, {}, "green");
    marker(world, {}, "lime", "default");
    marker(world, {}, "red", "background");
    CHECK(world.nextPicture().fillColors() ==
          std::vector<Color>{"red", "green", "lime", "blue", "white"});
}

TEST_CASE("the UI ignores the camera", "[day15][points:2][fn:Scene::drawObjects]") {
    World world;
    marker(world, {20, 30}, "white", "ui");
    marker(world, {20, 30}, "red");
    cameraAt(world, {20, 30}, 2);
    const Picture picture = world.nextPicture();
    CHECK(centerOf(picture.onlyFill("white")) == near({20, 30}));
    CHECK(centerOf(picture.onlyFill("red")) == near({400, 300}));
    const Picture shifted = sketch([&](Canvas& canvas) {
        canvas.save();
        canvas.translate(5, 0);
        world.scene().drawObjects(canvas);
    });
    INFO("each restore needs a save of its own, or it undoes what the caller set up");
    CHECK(centerOf(shifted.onlyFill("white")) == near({25, 30}));
}

TEST_CASE("a view stays inside the world", "[day15][points:2][fn:View::centerWithin]") {
    const Bounds world{.max = {1600, 1200}};
    INFO("at zoom 2, a screen of 800 by 600 shows 400 by 300 of the world");
    CHECK(confined({-50, 10}, world) == near({200, 150}));
    CHECK(confined({5000, 5000}, world) == near({1400, 1050}));
    CHECK(confined({700, 400}, world) == near({700, 400}));
    CHECK(confined({0, 0}, {{100, 50}, {900, 900}}) == near({300, 200}));
}

TEST_CASE("a world smaller than the view is centred", "[day15][points:1][fn:View::centerWithin]") {
    CHECK(confined({0, 900}, {{100, 0}, {300, 1200}}) == near({200, 900}));
    CHECK(confined({900, 0}, {{0, 40}, {1600, 100}}) == near({900, 70}));
}

TEST_CASE("smoothing halves the gap in each half-life", "[day15][points:2][fn:smoothTowards]") {
    CHECK(smoothTowards({20, 10}, {100, 50}, 0.25F, 0.25F) == near({60, 30}));
    CHECK(smoothTowards({20, 10}, {100, 50}, 0.25F, 0.75F) == near({90, 45}));
    CHECK(smoothTowards({20, 10}, {100, 50}, 0.25F, 0) == near({20, 10}));
    CHECK(smoothTowards({20, 10}, {100, 50}, 0, 0) == near({100, 50}));
    CHECK(smoothTowards({20, 10}, {100, 50}, -1, 1) == near({100, 50}));
}

TEST_CASE("a camera follows alike at any frame rate", "[day15][points:1][fn:smoothTowards]") {
    for (const float fps : {12.0F, 144.0F}) {
        World world({.fps = fps});
        GameObject& camera = cameraAt(world, {}).gameObject();
        camera.addComponent<CameraFollow>(
            {.target = marker(world, {400, 80}, "red"), .halfLife = 0.5F});
        world.wait(1);
        CHECK(camera.transform().position == near({300, 60}, 0.1F));
    }
}

TEST_CASE("a camera follows after its target has moved and keeps to its bounds",
          "[day15][points:1][fn:View::centerWithin]") {
    World world;
    GameObject& camera = cameraAt(world, {}).gameObject();
    Probe& hero = world.spawn<Probe>();
    hero.whenUpdated = [&] { hero.transform().position.x += 500; };
    camera.addComponent<CameraFollow>(
        {.target = hero.gameObject(), .halfLife = 0, .bounds = Bounds{.max = {9000, 9000}}});
    world.step();
    CHECK(camera.transform().position == near({500, 300}));
    hero.gameObject().destroy();
    world.step(2);
    CHECK(camera.transform().position == near({500, 300}));
}

TEST_CASE("a misspelt layer is an error that lists the layers",
          "[day15][points:1][fn:Scene::drawObjects]") {
    World world(play<Scene>({.drawLayers = {"sky", "default", "ui"}}));
    marker(world, {}, "red", "skye");
    const std::string error = errorFrom([&] { world.step(); });
    CHECK(mentions(error, "skye"));
    CHECK(mentions(error, "sky, default, ui"));
}

TEST_CASE("the newest running camera chooses the background", "[day15]") {
    World world(play<Scene>({.background = "navy"}));
    const auto background = [&] { return world.nextPicture().only(Mark::Kind::Clear).color; };
    CHECK(background() == Color("navy"));
    cameraAt(world, {}).background = "red";
    Camera& newer = cameraAt(world, {});
    CHECK(background() == Color("navy"));
    newer.enabled = false;
    CHECK(background() == Color("red"));
}

}  // namespace lesson15
