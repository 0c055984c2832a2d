#include <algorithm>
#include <map>

#include "games/traffic-lights/car.hpp"
#include "games/traffic-lights/light_cycle.hpp"
#include "harness/world.hpp"

namespace lesson35 {
using namespace traffic_lights;
using namespace harness;

// Placement: 10 marks.

TEST_CASE("ten lights stand evenly round the circle", "[day35][points:6][fn:placeLights]") {
    const std::vector<Vector2> places = placeLights(10, {400, 300}, 200);
    REQUIRE(places.size() == 10);
    for (std::size_t index = 0; index < places.size(); ++index) {
        INFO("light " << index << " should be 200 from the centre, and 123.6 from the next");
        CHECK((places[index] - Vector2{400, 300}).magnitude() == about(200, 0.1));
        CHECK((places[index] - places[(index + 1) % 10]).magnitude() == about(123.6, 0.1));
    }
}

TEST_CASE("any number of lights start at the top and go clockwise",
          "[day35][points:4][fn:placeLights]") {
    checkPoints(placeLights(4, {10, 70}, 50), {{10, 20}, {60, 70}, {10, 120}, {-40, 70}});
    CHECK(placeLights(0, {10, 70}, 50).empty());
}

// Light states: 30 marks.

std::vector<Ref<TrafficLight>> addCyclingLights(World& world, int count) {
    std::vector<Ref<TrafficLight>> lights;
    for (int index = 0; index < count; ++index) {
        GameObject& post = world.scene().instantiate();
        auto& light = post.addComponent<TrafficLight>();
        post.addComponent<LightCycle>(light, post.addComponent<StateMachine>());
        lights.emplace_back(light);
    }
    world.step(2);
    for (const Ref<TrafficLight>& light : lights) {
        light->enabled = false;  // drawing them would only slow the test
    }
    return lights;
}

// One unbroken showing of a signal.
struct Spell {
    Signal signal = Signal::Red;
    Signal next = Signal::Red;
    float seconds = 0;
};

// The whole spells that one light shows in about 25 cycles, timed to a tenth of a second.
std::vector<Spell> watchLight() {
    World world({.fps = 10});
    const Ref<TrafficLight> light = addCyclingLights(world, 1).front();
    std::vector<Spell> spells{{.signal = light->signal}};
    for (int frame = 0; frame < 4800; ++frame) {
        world.step();
        spells.back().seconds += 0.1F;
        if (light->signal != spells.back().signal) {
            spells.back().next = light->signal;
            spells.push_back({.signal = light->signal});
        }
    }
    INFO("the light should keep changing");
    REQUIRE(spells.size() > 10);
    return {spells.begin() + 1, spells.end() - 1};
}

std::vector<float> sortedSecondsOf(Signal signal) {
    std::vector<float> seconds;
    for (const Spell& spell : watchLight()) {
        if (spell.signal == signal) {
            seconds.push_back(spell.seconds);
        }
    }
    INFO("the light should show each signal many times");
    REQUIRE(seconds.size() > 3);
    std::sort(seconds.begin(), seconds.end());
    return seconds;
}

void checkFiveToTenSeconds(Signal signal) {
    const std::vector<float> seconds = sortedSecondsOf(signal);
    INFO("the times should spread from 5 to 10 s, and be drawn once on entering the state");
    CHECK(seconds.front() > 4.85F);
    CHECK(seconds.front() < 6);
    CHECK(seconds.back() > 9.15F);
    CHECK(seconds.back() < 10.25F);
}

TEST_CASE("lights start in random states", "[day35][points:6][fn:LightCycle::buildStates]") {
    World world;
    std::map<Signal, int> counts;
    for (const Ref<TrafficLight>& light : addCyclingLights(world, 300)) {
        ++counts[light->signal];
    }
    INFO("of 300 lights, about 100 should start with each signal");
    CHECK(counts[Signal::Green] == about(100, 32));
    CHECK(counts[Signal::Yellow] == about(100, 32));
    CHECK(counts[Signal::Red] == about(100, 32));
}

TEST_CASE("a light goes from green to yellow to red and round again",
          "[day35][points:9][fn:LightCycle::buildStates]") {
    const std::map<Signal, Signal> after{{Signal::Green, Signal::Yellow},
                                         {Signal::Yellow, Signal::Red},
                                         {Signal::Red, Signal::Green}};
    for (const Spell& spell : watchLight()) {
        INFO("0 is green, 1 is yellow and 2 is red");
        REQUIRE(spell.next == after.at(spell.signal));
    }
}

TEST_CASE("green lasts from five to ten seconds", "[day35][points:5][fn:LightCycle::buildStates]") {
    checkFiveToTenSeconds(Signal::Green);
}

TEST_CASE("yellow lasts four seconds", "[day35][points:5][fn:LightCycle::buildStates]") {
    const std::vector<float> seconds = sortedSecondsOf(Signal::Yellow);
    CHECK(seconds.front() == about(4, 0.25));
    CHECK(seconds.back() == about(4, 0.25));
}

TEST_CASE("red lasts from five to ten seconds", "[day35][points:5][fn:LightCycle::buildStates]") {
    checkFiveToTenSeconds(Signal::Red);
}

// A car among four lights that are red until a test changes them.
struct Crossroads {
    World world{{.fps = 30}};
    GameObject& car = world.scene().instantiate({20, 10});
    Boid& boid = car.addComponent<Boid>();
    Driver& driver = car.addComponent<Driver>();
    std::vector<Ref<TrafficLight>> lights{};

    Crossroads() {
        for (const Vector2 place : {Vector2{320, 410}, {-300, 0}, {0, -300}, {300, 0}}) {
            lights.emplace_back(world.scene().instantiate(place).addComponent<TrafficLight>());
            lights.back()->enabled = false;
        }
    }

    // Parks the car, so that only the choosing is tested.
    void addNavigator() {
        boid.enabled = false;
        car.addComponent<Navigator>(driver, lights);
    }

    // Runs a frame. The index of the light that the driver then has, or -1 for none.
    int nextChoice() {
        world.step();
        const auto found = std::find(lights.begin(), lights.end(), driver.destination);
        return found == lights.end() ? -1 : static_cast<int>(found - lights.begin());
    }
};

// Car movement: 20 marks.

TEST_CASE("the car drives to its destination", "[day35][points:8][fn:Driver::force]") {
    Crossroads town;
    for (const int index : {0, 2}) {
        town.driver.destination = town.lights[index];
        const Vector2 goal = town.lights[index]->transform().position;
        INFO("the car should get to " << goal << " within 8 seconds");
        CHECK(town.world.waitUntil([&] { return (town.boid.position() - goal).magnitude() < 30; },
                                   8));
    }
}

TEST_CASE("the car stops at its destination without running past",
          "[day35][points:6][fn:Driver::force]") {
    Crossroads town;
    town.driver.destination = town.lights[3];
    CHECK_FALSE(town.world.waitUntil([&] { return town.boid.position().x > 315; }, 10));
    CHECK(town.boid.position() == near({300, 0}, 10));
    CHECK(town.boid.velocity == near({0, 0}, 2));
}

TEST_CASE("with no destination the car brakes and waits", "[day35][points:6][fn:Driver::force]") {
    Crossroads town;
    town.boid.velocity = {120, -90};
    town.world.wait(2);
    CHECK(town.boid.velocity == near({0, 0}, 2));
    INFO("it should stop where it is, and not drive anywhere else");
    CHECK(town.boid.position().x > 20);
}

// Choice of light: 20 marks.

TEST_CASE("each green light is as likely to be chosen and no other is",
          "[day35][points:6][fn:Navigator::chooseLight]") {
    Crossroads town;
    town.addNavigator();
    for (const int index : {0, 2, 3}) {
        town.lights[index]->signal = Signal::Green;
    }
    town.lights[1]->signal = Signal::Yellow;
    std::map<int, int> counts;
    for (int trial = 0; trial < 300; ++trial) {
        town.driver.destination = {};
        ++counts[town.nextChoice()];
    }
    CHECK(counts[0] == about(100, 32));
    CHECK(counts[2] == about(100, 32));
    CHECK(counts[3] == about(100, 32));
    CHECK(counts[0] + counts[2] + counts[3] == 300);
}

TEST_CASE("the car keeps its light until that stops being green",
          "[day35][points:5][fn:Navigator::chooseLight]") {
    Crossroads town;
    town.addNavigator();
    town.lights[1]->signal = Signal::Green;
    REQUIRE(town.nextChoice() == 1);
    town.lights[3]->signal = Signal::Green;
    for (int frame = 0; frame < 20; ++frame) {
        REQUIRE(town.nextChoice() == 1);
    }
    town.lights[1]->signal = Signal::Yellow;
    CHECK(town.nextChoice() == 3);
}

TEST_CASE("on arrival the car picks another light",
          "[day35][points:5][fn:Navigator::chooseLight]") {
    Crossroads town;
    town.addNavigator();
    town.lights[2]->signal = Signal::Green;
    town.lights[3]->signal = Signal::Green;
    town.car.transform().position = {290, 10};
    for (int trial = 0; trial < 20; ++trial) {
        town.driver.destination = town.lights[3];
        REQUIRE(town.nextChoice() == 2);
    }
}

TEST_CASE("with no green light to go to the car has no destination",
          "[day35][points:4][fn:Navigator::chooseLight]") {
    Crossroads town;
    town.addNavigator();
    CHECK(town.nextChoice() == -1);
    town.lights[3]->signal = Signal::Green;
    CHECK(town.nextChoice() == 3);
    town.lights[3]->signal = Signal::Red;
    CHECK(town.nextChoice() == -1);
    INFO("the only green light is the one that the car is at");
    town.lights[3]->signal = Signal::Green;
    town.car.transform().position = {290, 10};
    CHECK(town.nextChoice() == -1);
}

// The engine's part, which is given.

State loggedState(Log& log, const std::string& name) {
    return {.enter = [&log, name] { log.push_back("enter " + name); },
            .update = [&log, name] { log.push_back("update " + name); },
            .exit = [&log, name] { log.push_back("exit " + name); }};
}

TEST_CASE("a state is left before the next is entered and when its machine goes", "[day35]") {
    Log log;
    World world;
    auto& machine = world.spawn<StateMachine>();
    machine.add("a", loggedState(log, "a"));
    machine.add("b", loggedState(log, "b"));
    world.step();
    CHECK(machine.current().empty());
    machine.change("a");
    world.step();
    machine.change("b");
    world.step();
    machine.gameObject().destroy();
    world.step();
    CHECK(log == Log{"enter a", "update a", "exit a", "enter b", "update b", "exit b"});
}

TEST_CASE("a change waits until the state's own code has finished", "[day35]") {
    World world({.fps = 10});
    auto& machine = world.spawn<StateMachine>();
    std::string seen;
    const auto leave = [&] {
        machine.change("passing");
        seen = machine.current();
    };
    machine.add("first", {.update = leave});
    machine.add("passing", {.enter = [&] { machine.change("last"); }});
    machine.add("last", {});
    machine.change("first");
    world.step(4);
    CHECK(seen == "first");
    CHECK(machine.current() == "last");
    CHECK(machine.secondsInState() == about(0.3));
}

TEST_CASE("a misspelt or repeated state name is an error", "[day35]") {
    StateMachine machine;
    machine.add("hunt", {});
    CHECK(mentions(errorFrom([&] { machine.change("hnut"); }), "hunt"));
    CHECK(mentions(errorFrom([&] { machine.add("hunt", {}); }), "already"));
}

TEST_CASE("a field of view needs both the range and the angle", "[day35]") {
    World world;
    auto& eyes = world.spawn<FieldOfView>(FieldOfViewOptions{.range = 100, .angle = pi / 2});
    eyes.transform() = {.position = {500, 200}, .rotation = pi};
    CHECK(eyes.canSee({450, 249}));
    CHECK(eyes.canSee({450, 151}));
    CHECK_FALSE(eyes.canSee({450, 251}));
    CHECK(eyes.canSee({401, 200}));
    CHECK_FALSE(eyes.canSee({399, 200}));
    CHECK_FALSE(eyes.canSee({510, 200}));
    eyes.transform().scale = {0, 0};
    CHECK_FALSE(eyes.canSee({450, 200}));
}

TEST_CASE("a field of view is drawn as the slice that it sees", "[day35]") {
    World world;
    world.scene()
        .instantiate({100, 200})
        .addComponent<FieldOfView>({.range = 50, .angle = pi / 3, .color = "red"});
    const Mark slice = world.nextPicture().onlyFill("red");
    CHECK(centerOf(slice) == near({125, 200}, 0.5F));
    CHECK(boxOf(slice).height == about(50, 0.5));
}

}  // namespace lesson35
