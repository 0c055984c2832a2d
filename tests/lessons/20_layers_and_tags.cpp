#include "harness/bodies.hpp"

namespace lesson20 {
using namespace engine;
using namespace harness;

GameObject& tagged(World& world, std::vector<std::string> tags) {
    GameObject& object = world.scene().instantiate();
    object.tags = std::move(tags);
    return object;
}

// In how many frames the code Up, Up, Down is entered.
int cheatsIn(std::string_view script) {
    World world;
    int cheats = 0;
    world.spawn<Probe>().whenUpdated = [&] {
        cheats += world.context().input.wasCodeEntered({Key::Up, Key::Up, Key::Down}) ? 1 : 0;
    };
    world.play(script);
    return cheats;
}

TEST_CASE("layers collide until they are told not to",
          "[day20][points:2][fn:CollisionLayers::setCollision][fn:CollisionLayers::collide]") {
    CollisionLayers layers({"ship", "laser"});
    layers.setCollision("ship", "laser", false);
    INFO("the order of the two layers should not matter");
    CHECK_FALSE(layers.collide(1, 2));
    CHECK_FALSE(layers.collide(2, 1));
    CHECK(layers.collide(0, 2));
    CHECK(layers.collide(1, 1));
    layers.setCollision("laser", "ship", true);
    CHECK(layers.collide(1, 2));
    CHECK(layers.collide(2, 1));
}

TEST_CASE("a layer can ignore itself and a misspelt one is an error",
          "[day20][points:1][fn:CollisionLayers::setCollision]") {
    CollisionLayers layers({"ship", "laser"});
    layers.setCollision("laser", "laser", false);
    CHECK_FALSE(layers.collide(2, 2));
    CHECK(layers.collide(2, 1));
    CHECK(mentions(errorFrom([&] { layers.setCollision("ship", "lazer", false); }),
                   "default, ship, laser"));
    CHECK(mentions(errorFrom([] { CollisionLayers(Log(32, "layer")); }), "at most 32"));
}

TEST_CASE("an object can have several tags", "[day20][points:1][fn:GameObject::hasTag]") {
    World world;
    const GameObject& boss = tagged(world, {"enemy", "boss"});
    CHECK(boss.hasTag("enemy"));
    CHECK(boss.hasTag("boss"));
    CHECK_FALSE(boss.hasTag("bos"));
}

TEST_CASE("a search by tag finds the living in order",
          "[day20][points:2][fn:Scene::findAllWithTag]") {
    World world;
    GameObject& first = tagged(world, {"enemy"});
    tagged(world, {"friend"});
    GameObject& doomed = tagged(world, {"enemy"});
    world.step();
    doomed.destroy();
    GameObject& fresh = tagged(world, {"boss", "enemy"});
    const std::vector<Ref<GameObject>> found = world.scene().findAllWithTag("enemy");
    REQUIRE(found.size() == 2);
    CHECK(found[0].get() == &first);
    CHECK(found[1].get() == &fresh);
}

TEST_CASE("a cheat code needs its keys in order", "[day20][points:2][fn:Input::wasCodeEntered]") {
    CHECK(cheatsIn("tap Up; wait 5; tap Up; wait 5; tap Down; wait 5") == 1);
    CHECK(cheatsIn("tap Up; tap Down; tap Up") == 0);
    CHECK(cheatsIn("tap Up; tap Up; tap X; tap Down") == 0);
    CHECK(cheatsIn("press Up; repeat Up; tap Down") == 0);
}

TEST_CASE("a cheat code survives a false start", "[day20][points:1][fn:Input::wasCodeEntered]") {
    INFO("after Up, Up, Up the last two presses are still a good beginning");
    CHECK(cheatsIn("tap Up; tap Up; tap Up; tap Down") == 1);
    CHECK(cheatsIn("tap Up; tap Up; tap Down; tap Up; tap Up; tap Down") == 2);
}

TEST_CASE("a cheat code may end in the middle of a frame",
          "[day20][points:1][fn:Input::wasCodeEntered]") {
    CHECK(cheatsIn("tap Up; tap Up; press Down; press X; wait 3") == 1);
    std::string longGame;
    for (int taps = 0; taps < 40; ++taps) {
        longGame += "tap X; ";
    }
    CHECK(cheatsIn(longGame + "tap Up; press Up; press Down; wait 3") == 1);
}

TEST_CASE("a block of text can be anchored by its middle or its end",
          "[day20][points:2][fn:Text::blockHeight]") {
    World world;
    Text& text =
        world.scene()
            .instantiate({300, 200})
            .addComponent<Text>({.text = "a\nmiddle\nlast", .size = 20, .lineSpacing = 1.5F});
    text.align = TextAlign::Center;
    text.verticalAnchor = 0.5F;
    CHECK(centerOf(world.nextPicture().textWith("middle")) == near({300, 200}));
    text.align = TextAlign::Right;
    text.verticalAnchor = 1;
    CHECK(world.nextPicture().textWith("last").points[2] == near({300, 200}));
}

TEST_CASE("shared state and the clock outlive a scene", "[day20]") {
    struct Progress {
        int best = 3;
    };
    World world({.fps = 20});
    world.scene().shared().get<Progress>().best += 4;
    world.step(10);
    world.context().scenes.reload();
    world.step(20);
    CHECK(world.scene().shared().get<Progress>().best == 7);
    CHECK(world.context().time.frames == 30);
    CHECK(world.context().time.time == about(1.5));
    CHECK(World().scene().shared().get<Progress>().best == 3);
}

TEST_CASE("bodies on layers that ignore each other pass through",
          "[day20][points:1][fn:CollisionLayers::collide]") {
    const auto endsAt = [](const char* wallLayer) {
        GameProperties properties{.collisionLayers = CollisionLayers({"ghost", "wall"})};
        properties.collisionLayers.setCollision("wall", "ghost", false);
        World world(play<Scene>(properties));
        const std::vector<Vector2> box = shapes::rectangle(10, 10);
        world.scene().instantiate({30, 0}).addComponent<Collider>(
            {.points = box, .layer = wallLayer});
        GameObject& ghost = world.scene().instantiate();
        ghost.addComponent<Collider>({.points = box, .layer = "ghost"});
        ghost.addComponent<RigidBody>({.velocity = {60, 0}});
        world.wait(1);
        return ghost.transform().position.x;
    };
    CHECK(endsAt("wall") == about(60, 1.1));
    CHECK(endsAt("default") == about(20, 0.5));
    CHECK(mentions(errorFrom([&] { endsAt("wal"); }), "default, ghost, wall"));
}

TEST_CASE("the default layer can be kept from colliding like any other", "[day20]") {
    std::vector<std::string> names(CollisionLayers::mostLayers - 1, "spare");
    names.back() = "ghosts";
    GameProperties properties{.collisionLayers = CollisionLayers(names)};
    properties.collisionLayers.setCollision("default", "ghosts", false);
    World world(play<Scene>(properties));
    addWall(world, {}).layer = "ghosts";
    const Ears& ears = listenTo(addBody(world, {1, 0}));
    world.step();
    CHECK(ears.steps == 1);
    CHECK(ears.enters == 0);
}

}  // namespace lesson20
