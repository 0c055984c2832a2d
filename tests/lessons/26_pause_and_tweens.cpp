#include "harness/world.hpp"

namespace lesson26 {
using namespace engine;
using namespace harness;

// Sixteen frames a second, whose length a float holds exactly.
struct Clockwork : World {
    Clockwork() : World({.fps = 16}) {}

    Timer& timer(float seconds, bool repeats, Clock clock = Clock::Game) {
        return spawn<Timer>(TimerOptions{seconds, repeats, clock, [this] { ++rings; }});
    }

    Time& time = context().time;
    int rings = 0;
};

TEST_CASE("timeScale slows game time and leaves unscaled time alone",
          "[day26][points:2][fn:Time::gameSeconds]") {
    Clockwork world;
    world.time.timeScale = 0.25F;
    world.wait(2);
    CHECK(world.time.time == about(0.5));
    CHECK(world.time.unscaledTime == about(2));
    world.time.timeScale = 3;
    world.stall(5);
    CHECK(world.time.deltaTime == about(0.3));
    world.time.timeScale = -1;
    world.step();
    CHECK(world.time.deltaTime == 0);
}

TEST_CASE("a timer rings once when its time is up", "[day26][points:2][fn:Timer::advance]") {
    Clockwork world;
    const Ref<Timer> timer = world.timer(0.5F, false);
    world.step(7);
    CHECK(world.rings == 0);
    world.step();
    CHECK(world.rings == 1);
    CHECK_FALSE(timer);
}

TEST_CASE("a repeating timer does not drift", "[day26][points:2][fn:Timer::advance]") {
    Clockwork world;
    world.timer(0.3F, true);
    world.wait(10);
    INFO("what is left over from one period should count towards the next");
    CHECK(world.rings == 33);
}

TEST_CASE("a quick timer rings several times a frame but stops when removed",
          "[day26][points:1][fn:Timer::advance]") {
    Clockwork world;
    world.timer(0.02F, true);
    world.step();
    CHECK(world.rings == 3);
    Clockwork other;
    other.timer(0, false);
    other.step(2);
    CHECK(other.rings == 1);
}

TEST_CASE("easing curves bend the way but keep its ends",
          "[day26][points:2][fn:in][fn:out][fn:inOut]") {
    CHECK(easing::in(0.3F) == about(0.09));
    CHECK(easing::out(0.3F) == about(0.51));
    CHECK(easing::inOut(0.4F) == about(0.32));
    CHECK(easing::inOut(0.6F) == about(0.68));
    CHECK(easing::overshoot(0.6F) == about(1.104));
    for (const auto curve : {easing::in, easing::out, easing::inOut, easing::overshoot}) {
        CHECK(curve(0) == about(0));
        CHECK(curve(1) == about(1));
    }
}

TEST_CASE("a tween applies its eased progress and ends exactly",
          "[day26][points:2][fn:Tween::advance]") {
    Clockwork world;
    std::vector<float> shares;
    const Ref<Tween> tween =
        world.spawn<Tween>(TweenOptions{.seconds = 0.15625F,
                                        .ease = [](float progress) { return 10 * progress; },
                                        .apply = [&](float share) { shares.push_back(share); },
                                        .onDone = [&] { shares.push_back(-1); }});
    world.step(6);
    REQUIRE(shares.size() == 4);
    CHECK(shares[0] == about(4));
    CHECK(shares[1] == about(8));
    CHECK(shares[2] == 10);
    INFO("onDone should come once, after the last apply");
    CHECK(shares[3] == -1);
    CHECK_FALSE(tween);
}

TEST_CASE("a tween of no length ends at once even in a pause",
          "[day26][points:1][fn:Tween::advance]") {
    Clockwork world;
    world.time.timeScale = 0;
    Vector2 position;
    world.spawn<Tween>(TweenOptions{.seconds = 0, .apply = [&](float share) {
                                        position = lerp<Vector2>({1, 2}, {30, 40}, share);
                                    }});
    world.step();
    CHECK(position == near({30, 40}));
    CHECK(lerp(10.0F, 30.0F, 0.25F) == about(15));
}

TEST_CASE("a pause stops the game while a menu animates and takes clicks",
          "[day26][points:2][fn:Time::gameSeconds][fn:Tween::advance]") {
    Clockwork world;
    world.time.timeScale = 0;
    world.timer(0.1F, true);
    float slide = 0;
    world.spawn<Tween>(TweenOptions{
        .seconds = 2, .clock = Clock::Unscaled, .apply = [&](float share) { slide = share; }});
    world.spawn<Button>(ButtonOptions{.onClick = [&] { world.time.timeScale = 1; }});
    world.wait(1);
    CHECK(world.rings == 0);
    CHECK(slide == about(0.5));
    world.play("click 5 5; wait 4");
    CHECK(world.rings > 0);
}

TEST_CASE("the system pause freezes everything but still draws", "[day26]") {
    World world(play<Scene>({.systemPauseKey = Key::P, .singleStepKey = Key::N}));
    const Probe& probe = world.spawn<Probe>();
    world.spawn<Text>(TextOptions{.text = "still here"});
    world.play("wait 2; tap P; wait 10");
    CHECK(probe.updates == 2);
    CHECK(world.picture().shows("still here"));
    world.play("tap N; wait 5");
    CHECK(probe.updates == 3);
    world.play("press P; wait 4");
    CHECK(world.context().time.frames == 7);
}

TEST_CASE("a shake moves the view for a while and never the camera", "[day26]") {
    World world;
    GameObject& camera = world.scene().instantiate({50, 60});
    camera.addComponent<Camera>();
    camera.addComponent<CameraShake>({.largestOffset = 10, .calmsIn = 0.5F}).shake(5);
    float largest = 0;
    for (int frame = 0; frame < 31; ++frame) {
        world.step();
        largest = std::max(largest, std::abs(world.scene().view().center.x - 50));
    }
    CHECK(largest == about(8, 2));
    CHECK(world.scene().view().center == near({50, 60}));
    CHECK(camera.transform().position == near({50, 60}));
}

TEST_CASE("jolts add up and a shake of half strength moves a quarter as far", "[day26]") {
    World world;
    Camera& camera = world.spawn<Camera>();
    auto& shake =
        camera.gameObject().addComponent<CameraShake>({.largestOffset = 40, .calmsIn = 1e6F});
    shake.shake(0.2F);
    shake.shake(0.3F);
    Vector2 largest;
    for (int frame = 0; frame < 60; ++frame) {
        world.step();
        largest = {std::max(largest.x, camera.offset.x), std::max(largest.y, camera.offset.y)};
    }
    CHECK(largest == near({10, 10}, 0.3F));
    INFO("a pause should hold the view still");
    const Vector2 held = camera.offset;
    world.context().time.timeScale = 0;
    world.step();
    CHECK(camera.offset == near(held));
}

TEST_CASE("physics runs on game time", "[day26][points:1][fn:Time::gameSeconds]") {
    Clockwork world;
    const auto& body = world.spawn<RigidBody>(RigidBodyOptions{.velocity = {60, 0}});
    world.time.timeScale = 0;
    world.wait(1);
    CHECK(body.transform().position.x == 0);
    world.time.timeScale = 0.5F;
    world.wait(1);
    CHECK(body.transform().position.x == about(30, 1.1));
}

TEST_CASE("a camera's offset moves its view and does not lead a follower astray", "[day26]") {
    World world;
    Camera& camera = world.scene().instantiate({50, 60}).addComponent<Camera>();
    camera.gameObject().addComponent<CameraFollow>({.halfLife = 1});
    camera.offset = {3, -4};
    world.step(5);
    CHECK(world.scene().view().center == near({53, 56}));
}

TEST_CASE("a behaviour tree takes no action while time stands still", "[day26]") {
    Clockwork world;
    world.spawn<BehaviorTree>(behaviors::action("ring", [&] {
        ++world.rings;
        return Status::Running;
    }));
    world.step();
    world.time.timeScale = 0;
    world.step(3);
    CHECK(world.rings == 1);
}

TEST_CASE("however fast time runs a frame takes at most a second of steps", "[day26]") {
    Clockwork world;
    const auto& body = world.spawn<RigidBody>(RigidBodyOptions{.velocity = {60, 0}});
    world.time.timeScale = 1000;
    world.step();
    CHECK(body.transform().position.x == about(60, 1.1));
}

TEST_CASE("a system pause lets go of what the mouse was holding", "[day26]") {
    struct Handle : Component {
        int releases = 0;
        bool covers(Vector2 /*point*/) const override { return true; }
        void onMouseUp(Vector2 /*point*/) override { ++releases; }
    };
    World world(play<Scene>({.systemPauseKey = Key::P}));
    const Handle& handle = world.spawn<Handle>();
    world.send({.type = Event::Type::MouseDown, .position = {100, 100}});
    world.step();
    world.play("tap P");
    CHECK(handle.releases == 1);
}

}  // namespace lesson26
