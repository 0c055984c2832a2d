#include <limits>

#include "harness/world.hpp"

namespace lesson07 {
using namespace engine;
using namespace harness;

struct Walker : Component {
    void update() override { transform().position.x += 100 * time().deltaTime; }
};

TEST_CASE("scaling a vector multiplies part by part", "[day07][points:1][fn:Vector2::scaled]") {
    CHECK(Vector2{3, 5}.scaled({2, -4}) == near({6, -20}));
}

TEST_CASE("the dot product tells how far two vectors agree", "[day07][points:1][fn:Vector2::dot]") {
    CHECK(Vector2{2, 3}.dot({5, 7}) == about(31));
    CHECK(Vector2{2, 3}.dot({-3, 2}) == about(0));
    CHECK(Vector2{2, 3}.dot({-2, -3}) == about(-13));
}

TEST_CASE("a vector's magnitude is its length", "[day07][points:1][fn:Vector2::magnitude]") {
    CHECK(Vector2{-3, 4}.magnitude() == about(5));
    CHECK(Vector2{}.magnitude() == 0);
}

TEST_CASE("normalising keeps the direction and never gives NaN",
          "[day07][points:2][fn:Vector2::normalized]") {
    CHECK(Vector2{-30, 40}.normalized() == near({-0.6F, 0.8F}));
    CHECK(Vector2{0, 1}.normalized() == near({0, 1}));
    CHECK(Vector2{0.0003F, 0.0004F}.normalized() == near({0.6F, 0.8F}));
    INFO("(0, 0) has length 0, and dividing by that gives NaN");
    CHECK(Vector2{}.normalized() == near({0, 0}));
}

TEST_CASE("a second is a second at any frame rate", "[day07][points:2][fn:limitFrameTime]") {
    for (const float fps : {12.0F, 30.0F, 60.0F, 144.0F}) {
        World world({.fps = fps});
        const Walker& walker = world.spawn<Walker>();
        world.wait(1);
        INFO("walking at 100 pixels a second, at " << fps << " frames a second");
        CHECK(walker.transform().position.x == about(100, 0.01));
    }
}

TEST_CASE("a long stall counts as a tenth of a second", "[day07][points:1][fn:limitFrameTime]") {
    World world;
    const Walker& walker = world.spawn<Walker>();
    world.stall(5);
    CHECK(walker.transform().position.x == about(10));
    INFO("time should never run backwards");
    CHECK(limitFrameTime(-1) == 0);
}

TEST_CASE("a destroyed object stays until the end of the frame",
          "[day07][points:2][fn:Scene::removeDestroyed]") {
    World world;
    Probe& hunter = world.spawn<Probe>();
    GameObject& prey = world.scene().instantiate();
    hunter.whenUpdated = [&] {
        prey.destroy();
        CHECK(prey.isDestroyed());
        CHECK(world.scene().objectCount() == 2);
    };
    world.step();
    CHECK(world.scene().objectCount() == 1);
}

TEST_CASE("neighbours can go together and the rest keep their order",
          "[day07][points:2][fn:Scene::removeDestroyed]") {
    World world;
    std::vector<GameObject*> objects;
    for (const Color color : {"black", "black", "red", "black", "green", "blue"}) {
        objects.push_back(&world.scene().instantiate());
        objects.back()->addComponent<Polygon>({.points = shapes::triangle(5), .fill = color});
    }
    world.step();
    for (const int index : {0, 1, 3}) {
        objects[index]->destroy();
    }
    CHECK(world.nextPicture().fillColors() == std::vector<Color>{"red", "green", "blue"});
    CHECK(world.scene().objectCount() == 3);
}

TEST_CASE("an object made and destroyed in one frame goes too",
          "[day07][points:1][fn:Scene::removeDestroyed]") {
    World world;
    world.spawn<Probe>().whenUpdated = [&] { world.scene().instantiate().destroy(); };
    world.step();
    INFO("it is still among the new objects");
    CHECK(world.scene().objectCount() == 1);
}

TEST_CASE("a destroyed object gets no more updates", "[day07][points:2][fn:GameObject::notify]") {
    Log log;
    World world;
    Probe& first = world.spawn<Probe>();
    first.whenUpdated = [&] {
        log.push_back("first");
        first.gameObject().destroy();
    };
    first.gameObject().addComponent<Probe>().whenUpdated = [&] { log.push_back("second"); };
    world.step(2);
    CHECK(log == Log{"first"});
}

TEST_CASE("a transform that is not finite is reported once by name", "[day07]") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const float infinity = std::numeric_limits<float>::infinity();
    for (const Transform& broken : {Transform{.position = {nan, 0}}, Transform{.rotation = nan},
                                    Transform{.scale = {1, infinity}}}) {
        World world;
        GameObject& ghost = world.scene().instantiate<GameObject>({}, "Ghost");
        ghost.addComponent<Polygon>({.points = shapes::triangle(5)});
        CHECK(warningsFrom([&] { world.step(); }).empty());
        ghost.transform() = broken;
        CHECK(mentions(warningsFrom([&] { world.step(); }), "Ghost"));
        CHECK(warningsFrom([&] { world.step(); }).empty());
        CHECK(world.picture().fillColors().empty());
    }
}

TEST_CASE("a vector can be scaled in place", "[day07]") {
    Vector2 step{3, -4};
    step *= 2;
    CHECK(step == near({6, -8}));
}

}  // namespace lesson07
