#include "harness/world.hpp"

namespace lesson03 {
using namespace engine;
using namespace harness;

// Writes down what the engine has it do.
struct Diarist : Component {
    Diarist(Log& diary, std::string nickname) : log(diary), name(std::move(nickname)) {}

    void start() override { log.push_back("start " + name); }
    void update() override { log.push_back("update " + name); }
    void draw(Canvas& /*canvas*/) override { log.push_back("draw " + name); }

    Log& log;
    std::string name;
};

void paint(GameObject& object, Color color) {
    object.addComponent<Probe>().whenDrawn = [color](Canvas& canvas) {
        canvas.setFillColor(color);
        canvas.fillRect(0, 0, 10, 10);
    };
}

TEST_CASE("every component starts once",
          "[day03][points:2][fn:Scene::startObjects][fn:GameObject::startComponents]") {
    World world;
    const Probe& first = world.spawn<Probe>();
    const Probe& beside = first.gameObject().addComponent<Probe>();
    const Probe& other = world.spawn<Probe>();
    world.step(3);
    CHECK(first.starts == 1);
    CHECK(beside.starts == 1);
    CHECK(other.starts == 1);
}

TEST_CASE("every component updates once a frame",
          "[day03][points:2][fn:Scene::updateObjects][fn:GameObject::notify]") {
    World world;
    const Probe& first = world.spawn<Probe>();
    const Probe& beside = first.gameObject().addComponent<Probe>();
    const Probe& other = world.spawn<Probe>();
    world.step(3);
    CHECK(first.updates == 3);
    CHECK(beside.updates == 3);
    CHECK(other.updates == 3);
}

TEST_CASE("later objects and components are drawn on top",
          "[day03][points:2][fn:Scene::drawObjects][fn:GameObject::drawComponents]") {
    World world;
    GameObject& back = world.scene().instantiate();
    paint(back, "red");
    paint(world.scene().instantiate(), "blue");
    paint(back, "green");
    CHECK(world.nextPicture().fillColors() == std::vector<Color>{"red", "green", "blue"});
}

TEST_CASE("one component's drawing style does not reach the next",
          "[day03][points:2][fn:GameObject::drawComponents]") {
    World world;
    Probe& messy = world.spawn<Probe>();
    messy.whenDrawn = [](Canvas& canvas) {
        canvas.translate(100, 0);
        canvas.setAlpha(0.5F);
    };
    paint(messy.gameObject(), "red");
    INFO("save the canvas before each component draws, and restore it afterwards");
    CHECK(centerOf(world.nextPicture().onlyFill("red")) == near({5, 5}));
}

TEST_CASE("drawing an object restores as often as it saves",
          "[day03][points:1][fn:GameObject::drawComponents]") {
    World world;
    GameObject& object = world.scene().instantiate();
    paint(object, "red");
    world.step();
    const Picture picture = sketch([&](Canvas& canvas) {
        canvas.save();
        canvas.translate(100, 0);
        object.draw(canvas);
        canvas.fillRect(0, 0, 10, 10);
    });
    CHECK(centerOf(picture.onlyFill("red")) == near({105, 5}));
    CHECK(centerOf(picture.onlyFill("white")) == near({105, 5}));
}

TEST_CASE("all start and then all update and then all draw - oldest first",
          "[day03][points:2][fn:Scene::startObjects][fn:Scene::updateObjects]") {
    Log log;
    World world;
    world.spawn<Diarist>(log, "a").gameObject().addComponent<Diarist>(log, "b");
    world.spawn<Diarist>(log, "c");
    world.step();
    CHECK(log == Log{"start a", "start b", "start c", "update a", "update b", "update c", "draw a",
                     "draw b", "draw c"});
}

TEST_CASE("a scene starts once and knows the size of the screen", "[day03]") {
    struct Level : Scene {
        int starts = 0;
        void start() override { ++starts; }
    };
    World world(play<Level>(), {.size = {640, 360}});
    world.step(2);
    CHECK(static_cast<Level&>(world.scene()).starts == 1);
    CHECK(world.scene().screenSize() == near({640, 360}));
    world.play("resize 300 500; wait 1");
    CHECK(world.scene().screenSize() == near({300, 500}));
}

TEST_CASE("a constructor that uses the context is told to use start", "[day03]") {
    struct HastyComponent : Component {
        HastyComponent() { screenSize(); }
    };
    struct HastyObject : GameObject {
        HastyObject() { scene(); }
    };
    struct HastyScene : Scene {
        HastyScene() { screenSize(); }
    };
    World world;
    CHECK(mentions(errorFrom([&] { world.spawn<HastyComponent>(); }), "use start()"));
    CHECK(mentions(errorFrom([&] { world.scene().instantiate<HastyObject>(); }), "use start()"));
    CHECK(mentions(errorFrom([] { HastyScene scene; }), "use start()"));
}

TEST_CASE("two engines run side by side", "[day03]") {
    World small({.size = {100, 100}});
    World large({.size = {900, 900}});
    CHECK(small.spawn<Probe>().screenSize() == near({100, 100}));
    CHECK(large.spawn<Probe>().screenSize() == near({900, 900}));
}

}  // namespace lesson03
