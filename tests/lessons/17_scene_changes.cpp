#include "harness/world.hpp"

namespace lesson17 {
using namespace engine;
using namespace harness;

// A scene that shows its name, and notes when it closes.
struct Sheet : Scene {
    struct Closer : Component {
        std::function<void()> action;
        void onDestroy() override { action(); }
    };

    Sheet(std::string label, Log* closings) : title(std::move(label)), log(closings) {}

    void start() override {
        instantiate({10, 20}).addComponent<Text>({.text = title});
        instantiate().addComponent<Closer>().action = [this] {
            log->push_back(title);
            whenClosed();
        };
    }

    std::string title;
    Log* log;
    std::function<void()> whenClosed = [] {};
};

// A level under two additive scenes.
struct Stack : World {
    Stack() {
        scenes.load<Sheet>("level", &closed);
        scenes.loadAdditive<Sheet>("hud", &closed);
        scenes.loadAdditive<Sheet>("menu", &closed);
        step();
        REQUIRE(picture().texts() == Log{"level", "hud", "menu"});
    }

    Log closed;
    SceneManager& scenes = context().scenes;
};

TEST_CASE("additive scenes run over the main one and ignore its camera",
          "[day17][points:2][fn:SceneManager::openAdditive]") {
    Stack stack;
    stack.spawn<Camera>();
    const Probe& probe = stack.scenes.all().at(2)->instantiate().addComponent<Probe>();
    stack.step(3);
    CHECK(probe.updates == 3);
    CHECK(stack.picture().textWith("level").points[0] == near({410, 320}));
    CHECK(stack.picture().textWith("hud").points[0] == near({10, 20}));
}

TEST_CASE("an unloaded scene closes once and the others stay",
          "[day17][points:2][fn:SceneManager::closeUnloaded]") {
    Stack stack;
    const Scene& hud = *stack.scenes.all().at(1);
    stack.scenes.unload(hud);
    stack.scenes.unload(hud);
    CHECK(stack.closed.empty());
    CHECK(stack.nextPicture().texts() == Log{"level", "menu"});
    CHECK(stack.closed == Log{"hud"});
    CHECK(stack.scenes.all().size() == 2);
    CHECK(mentions(errorFrom([&] { stack.scenes.unload(stack.scene()); }), "main scene"));
}

TEST_CASE("a closing scene may unload another",
          "[day17][points:1][fn:SceneManager::closeUnloaded]") {
    Stack stack;
    auto& hud = static_cast<Sheet&>(*stack.scenes.all().at(1));
    const Scene& menu = *stack.scenes.all().at(2);
    hud.whenClosed = [&] {
        stack.scenes.unload(menu);
        stack.scenes.unload(hud);
    };
    stack.scenes.unload(hud);
    stack.scenes.loadAdditive<Sheet>("map", &stack.closed);
    CHECK(stack.nextPicture().texts() == Log{"level", "menu", "map"});
    CHECK(stack.nextPicture().texts() == Log{"level", "map"});
}

TEST_CASE("a reload starts the scene afresh and closes the additive ones",
          "[day17][points:2][fn:SceneManager::closeUnloaded]") {
    Stack stack;
    const Ref<Probe> leftover = stack.spawn<Probe>();
    stack.scenes.loadAdditive<Sheet>("too early", &stack.closed);
    stack.scenes.reload();
    CHECK(stack.nextPicture().texts() == Log{"level"});
    CHECK(stack.closed == Log{"level", "hud", "menu"});
    CHECK_FALSE(leftover);
}

TEST_CASE("a fade darkens and clears at an even pace", "[day17][points:2][fn:Fade::advance]") {
    Fade fade;
    CHECK_FALSE(fade.advance(1));
    CHECK(fade.opacity() == 0);
    fade.begin(4);
    CHECK_FALSE(fade.advance(0.5F));
    CHECK(fade.opacity() == about(0.25));
    INFO("it should stop at fully black, and say so just once");
    CHECK(fade.advance(1.75F));
    CHECK(fade.opacity() == 1);
    CHECK_FALSE(fade.advance(0));
    CHECK_FALSE(fade.advance(0.5F));
    CHECK(fade.opacity() == about(0.75));
    CHECK_FALSE(fade.advance(9));
    CHECK(fade.opacity() == 0);
}

TEST_CASE("a fade that lands exactly on black says so", "[day17][points:1][fn:Fade::advance]") {
    Fade fade;
    fade.begin(2);
    CHECK(fade.advance(1));
}

TEST_CASE("a fade veils the whole screen and nothing after it",
          "[day17][points:1][fn:Fade::draw]") {
    Fade fade;
    fade.begin(2);
    fade.advance(0.2F);
    const Picture picture = sketch([&](Canvas& canvas) {
        fade.draw(canvas, {640, 360});
        canvas.fillRect(0, 0, 1, 1);
    });
    REQUIRE(picture.fillColors() == std::vector<Color>{{0, 0, 0, 51}, "white"});
    CHECK(boxOf(picture.marks.front()) == platform::Rectangle{0, 0, 640, 360});
}

TEST_CASE("the scene changes while the screen is black",
          "[day17][points:2][fn:Fade::advance][fn:Fade::draw]") {
    Log closed;
    World world;
    world.step();
    world.context().scenes.fadeTo<Sheet>(1, "next", &closed);
    world.context().scenes.fadeTo<Sheet>(1, "ignored", &closed);
    world.wait(0.4F);
    CHECK(world.picture().texts().empty());
    REQUIRE(world.waitUntil([&] { return world.picture().shows("next"); }, 0.2F));
    CHECK(world.picture().marks.back().color == Color("black"));
    world.wait(0.6F);
    CHECK(world.picture().fillColors().empty());
    CHECK(closed.empty());
}

TEST_CASE("a plain change of scene overrules a fade that has begun", "[day17]") {
    Log closed;
    World world;
    world.context().scenes.fadeTo<Sheet>(1, "late", &closed);
    world.context().scenes.load<Sheet>("at once", &closed);
    world.wait(1.2F);
    CHECK(world.picture().texts() == Log{"at once"});
}

}  // namespace lesson17
