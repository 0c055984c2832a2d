// Components that do everything that is allowed, at random, from inside every callback.
#include <map>
#include <set>

#include "harness/world.hpp"

namespace stress {
using namespace engine;
using namespace harness;

struct Rumour {};

// What the gremlins share, across scenes.
struct Ledger {
    int mischiefLeft = 0;  // in this frame, so that chain reactions end
    long started = 0;
    long destroyed = 0;
    std::set<std::string> brokenPromises{};
    std::map<std::string, long> mischiefFrom{};
    std::vector<Subscription> subscriptions = std::vector<Subscription>(8);
};

GameObject& spawnGremlin(Scene& scene);

struct Den : Scene {
    void start() override {
        for (int count = 0; count < 5; ++count) {
            spawnGremlin(*this);
        }
    }
};

class Gremlin : public Component, public Receiver<Rumour> {
public:
    void start() override {
        expect(!hasStarted_, "start runs once");
        hasStarted_ = true;
        ++ledger().started;
        misbehave("start");
    }

    void onDestroy() override {
        expect(hasStarted_ && !isGone_, "onDestroy runs once, after start");
        isGone_ = true;
        ++ledger().destroyed;
        misbehave("onDestroy");
    }

    void update() override { run("update"); }
    void fixedUpdate() override { run("fixedUpdate"); }
    void lateUpdate() override { run("lateUpdate"); }
    void draw(Canvas& /*canvas*/) override { run("draw"); }
    void onCollisionEnter(const Collision& hit) override { meet(hit, "onCollisionEnter"); }
    void onCollisionStay(const Collision& hit) override { meet(hit, "onCollisionStay"); }
    void onCollisionExit(const Collision& hit) override { meet(hit, "onCollisionExit"); }
    void onTriggerEnter(const Collision& hit) override { meet(hit, "onTriggerEnter"); }
    void onTriggerStay(const Collision& hit) override { meet(hit, "onTriggerStay"); }
    void onTriggerExit(const Collision& hit) override { meet(hit, "onTriggerExit"); }
    void onMouseEnter() override { run("onMouseEnter"); }
    void onMouseOver() override { run("onMouseOver"); }
    void onMouseExit() override { run("onMouseExit"); }
    void onMouseDown(Vector2 /*point*/) override { run("onMouseDown"); }
    void onMouseDrag(Vector2 /*point*/) override { run("onMouseDrag"); }
    void onMouseUp(Vector2 /*point*/) override { run("onMouseUp"); }
    void onMouseUpAsButton() override { run("onMouseUpAsButton"); }
    void receive(const Rumour& /*rumour*/) override { hear("receive"); }

private:
    Ledger& ledger() const { return shared().get<Ledger>(); }

    void expect(bool holds, const char* promise) const {
        if (!holds) {
            ledger().brokenPromises.insert(promise);
        }
    }

    void hear(const char* callback) {
        expect(isRunning() && !isGone_, "only a running component is called");
        misbehave(callback);
    }

    void run(const char* callback) {
        expect(hasStarted_, "start comes first");
        hear(callback);
    }

    void meet(const Collision& hit, const char* callback) {
        expect(&hit.other != &gameObject() && hit.other.name == "Gremlin", "the other is there");
        run(callback);
    }

    GameObject& anyObject() const {
        return scene().objectAt(random().integer(0, static_cast<int>(scene().objectCount()) - 1));
    }

    void misbehave(const char* callback) {
        if (ledger().mischiefLeft == 0 || !random().chance(0.08F)) {
            return;
        }
        --ledger().mischiefLeft;
        ++ledger().mischiefFrom[callback];
        switch (random().integer(0, 4)) {
            case 0:
                return changeObjects(anyObject());
            case 1:
                return changeComponents(anyObject());
            case 2:
                return reparent(anyObject(), anyObject());
            case 3:
                return gossip();
            default:
                return changeTimeOrScene();
        }
    }

    void changeObjects(GameObject& victim) const {
        if (random().chance(0.2F)) {
            victim.setActive(random().chance(0.7F));
        } else if (random().integer(0, 16) > static_cast<int>(scene().objectCount())) {
            spawnGremlin(scene());
        } else {
            victim.destroy();
        }
    }

    void changeComponents(GameObject& victim) {
        const std::vector<Ref<Component>> parts = victim.getComponents<Component>();
        const int choice = random().integer(0, 9);
        if (choice < static_cast<int>(parts.size())) {
            if (random().chance(0.5F)) {
                parts[choice]->remove();
            } else {
                parts[choice]->enabled = !parts[choice]->enabled;
            }
        } else if (choice == 9) {
            victim.addComponent<Collider>({.radius = 15, .isTrigger = random().chance(0.5F)});
        } else if (choice == 8) {
            addTimer();
        } else {
            victim.addComponent<Gremlin>();
        }
    }

    void addTimer() {
        const auto action = [self = Ref<Gremlin>(*this)] {
            if (self) {
                self->misbehave("Timer");
            }
        };
        gameObject().addComponent<Timer>({.seconds = 0.03F, .repeats = true, .action = action});
    }

    void reparent(GameObject& child, GameObject& parent) const {
        const bool wouldLoop = &child == &parent || parent.isUnder(child);
        child.setParent(wouldLoop ? nullptr : &parent,
                        random().chance(0.8F) ? Keep::WorldPose : Keep::LocalPose);
    }

    void gossip() {
        Subscription& slot = ledger().subscriptions[random().integer(0, 7)];
        switch (random().integer(0, 3)) {
            case 0:
                slot = events().listen<Rumour>(*this, [this](const Rumour&) { hear("listener"); });
                return;
            case 1:
                return events().stopListening(slot);
            case 2:
                return events().fire(Rumour{});
            default:
                anyObject().broadcastMessage(Rumour{});
        }
    }

    void changeTimeOrScene() const {
        const int choice = random().integer(0, 50);
        if (choice == 0) {
            scenes().load<Den>();
        } else if (choice == 1) {
            scenes().fadeTo<Den>(0.1F);
        } else if (choice == 2 && scenes().all().size() < 3) {
            scenes().loadAdditive<Den>();
        } else if (choice < 6 && scenes().all().size() > 1) {
            scenes().unload(*scenes().all().back());
        } else {
            time().timeScale = static_cast<float>(random().integer(0, 4)) / 2;
        }
    }

    bool hasStarted_ = false;
    bool isGone_ = false;
};

GameObject& spawnGremlin(Scene& scene) {
    Random& random = scene.random();
    GameObject& object =
        scene.instantiate<GameObject>({random.range(0, 100), random.range(0, 100)}, "Gremlin");
    object.addComponent<Polygon>({.points = shapes::regularPolygon(random.integer(3, 5), 25)});
    const bool isStatic = random.chance(0.2F);
    object.addComponent<Collider>({.isTrigger = random.chance(0.4F), .isStatic = isStatic});
    object.addComponent<Gremlin>();
    if (!isStatic) {
        object.addComponent<RigidBody>({.velocity = Vector2::fromPolar(random.range(-pi, pi), 40),
                                        .isSwept = random.chance(0.2F)});
    }
    return object;
}

bool familiesAreSound(const Scene& scene) {
    for (std::size_t index = 0; index < scene.objectCount(); ++index) {
        const GameObject& object = scene.objectAt(index);
        const GameObject* parent = object.parent();
        if (parent != nullptr &&
            (std::count(parent->children().begin(), parent->children().end(), &object) != 1 ||
             (object.isActive() && !parent->isActive()))) {
            return false;
        }
        for (const GameObject* child : object.children()) {
            if (child->parent() != &object) {
                return false;
            }
        }
    }
    return true;
}

void useMouse(World& world, Random& hand, platform::Point& place) {
    if (hand.chance(0.2F)) {
        place = {hand.range(0, 100), hand.range(0, 100)};
    }
    constexpr std::array types{Event::Type::MouseMoved, Event::Type::MouseDown,
                               Event::Type::MouseUp};
    world.send({.type = types.at(hand.integer(0, 2)), .position = place});
}

// Returns how many kinds of callback did some mischief.
std::size_t runRiot(std::uint64_t seed, long frames) {
    World world(play<Den>(), {.seed = seed});
    Ledger& ledger = world.context().shared.get<Ledger>();
    Random hand(seed + 1);
    platform::Point mouse;
    for (long frame = 0; frame < frames && ledger.brokenPromises.empty(); ++frame) {
        ledger.mischiefLeft = 12;
        useMouse(world, hand, mouse);
        if (frame % 20 == 19 && world.scene().objectCount() < 16) {
            spawnGremlin(world.scene());  // in case they have all fallen asleep
        } else if (frame % 500 == 499) {
            world.context().scenes.reload();
        }
        world.stall(hand.range(0, 0.04F));
        if (!familiesAreSound(world.scene())) {
            ledger.brokenPromises.insert("parents and children agree");
        }
    }
    ledger.mischiefLeft = 0;
    world.context().scenes.load<Scene>();
    world.step(2);
    INFO("with seed " << seed);
    CAPTURE(ledger.brokenPromises);
    CHECK(ledger.brokenPromises.empty());
    CHECK(ledger.started == ledger.destroyed);
    CHECK(world.context().events.listenerCount() == 0);
    return ledger.mischiefFrom.size();
}

TEST_CASE("anything may be done from inside any callback", "[stress]") {
    CHECK(runRiot(1, 2000) >= 20);
}

TEST_CASE("the engine holds for a million frames of mischief", "[.million]") {
    for (std::uint64_t seed = 100; seed < 110; ++seed) {
        CHECK(runRiot(seed, 100'000) == 22);
    }
}

}  // namespace stress
