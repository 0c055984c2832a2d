// Values that make no sense must not stop a frame, or spoil it for anyone else.
#include <limits>

#include "harness/world.hpp"

namespace extremes {
using namespace engine;
using namespace harness;

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
constexpr std::array oddValues{
    notANumber, std::numeric_limits<float>::infinity(), -3e38F, 1e20F, 1e-30F, 0.0F};

// A well-behaved walker, and far from it a pair of objects to spoil.
struct Laboratory : World {
    Laboratory() {
        walker.addComponent<RigidBody>({.velocity = {60, 0}});
        suspect.addComponent<Text>({.text = "odd"});
        suspect.addComponent<Button>({.label = "odd"});
        child.addComponent<Circle>({.radius = 5});
        child.addComponent<Collider>();
        child.setParent(&suspect);
        step();
    }

    GameObject& box(const char* name, Vector2 position) {
        GameObject& object = scene().instantiate<GameObject>(position, name);
        object.addComponent<Polygon>({.points = shapes::star(4, 20, 9), .stroke = "red"});
        object.addComponent<Collider>();
        return object;
    }

    // Returns what the engine had to say.
    std::string survives() {
        std::string warnings = warningsFrom([&] { play("click 300 300; tap F1; wait 2"); });
        CHECK(walker.transform().position.isFinite());
        CHECK(context().time.frames == 7);
        return warnings;
    }

    GameObject& walker = box("Walker", {-500, -500});
    GameObject& neighbour = box("Neighbour", {310, 300});
    GameObject& suspect = box("Suspect", {300, 300});
    GameObject& child = scene().instantiate({3, 0});
    RigidBody& body = suspect.addComponent<RigidBody>({.isSwept = true});
    Camera& camera = spawn<Camera>();
};

TEST_CASE("no number in a transform or body or camera stops a frame", "[extremes]") {
    const std::vector<std::function<void(Laboratory&, float)>> spoilers{
        [](Laboratory& lab, float value) {
            lab.suspect.transform().position = {value, value};
        },
        [](Laboratory& lab, float value) { lab.suspect.transform().rotation = value; },
        [](Laboratory& lab, float value) {
            lab.suspect.transform().scale = {value, 1};
        },
        [](Laboratory& lab, float value) {
            lab.neighbour.transform().scale = {value, value};
        },
        [](Laboratory& lab, float value) {
            lab.body.velocity = {value, value};
        },
        [](Laboratory& lab, float value) { lab.body.angularVelocity = value; },
        [](Laboratory& lab, float value) { lab.camera.zoom = value; },
        [](Laboratory& lab, float value) { lab.camera.transform().position.x = value; },
    };
    for (std::size_t index = 0; index < spoilers.size(); ++index) {
        for (const float value : oddValues) {
            INFO("spoiler " << index << " with " << value);
            Laboratory lab;
            spoilers[index](lab, value);
            lab.survives();
        }
    }
}

TEST_CASE("a NaN velocity is reported with its object's name", "[extremes]") {
    Laboratory lab;
    lab.body.velocity.x = notANumber;
    CHECK(mentions(lab.survives(), "Suspect"));
}

TEST_CASE("an empty polygon or window does not stop a frame", "[extremes]") {
    Laboratory lab;
    lab.spawn<Polygon>().gameObject().addComponent<Collider>();
    lab.suspect.getComponent<Collider>()->setPoints({});
    lab.host().resize({0, 0});
    lab.survives();
}

TEST_CASE("no timeScale stops a frame", "[extremes]") {
    for (const float value : oddValues) {
        Laboratory lab;
        lab.spawn<Timer>(TimerOptions{.seconds = 0, .repeats = true});
        lab.context().time.timeScale = value;
        INFO("with timeScale " << value);
        lab.survives();
    }
}

}  // namespace extremes
