#include "harness/world.hpp"

namespace lesson08 {
using namespace engine;
using namespace harness;

struct Damage {
    int amount = 0;
};
struct Greeting {};

struct Health : Component, Receiver<Damage> {
    int points = 10;
    std::function<void()> whenHurt = [] {};

    void receive(const Damage& damage) override {
        points -= damage.amount;
        whenHurt();
    }
};

struct Mourner : Probe {
    std::function<void()> whenDestroyed = [] {};
    void onDestroy() override { whenDestroyed(); }
};

Mourner& mourn(GameObject& object, Log& log, const std::string& words) {
    Mourner& mourner = object.addComponent<Mourner>();
    mourner.whenDestroyed = [&log, words] { log.push_back(words); };
    return mourner;
}

GameObject& named(World& world, const char* name) {
    return world.scene().instantiate<GameObject>({}, name);
}

TEST_CASE("getComponent finds the first component of a type",
          "[day08][points:2][fn:GameObject::findComponent]") {
    World world;
    Probe& probe = world.spawn<Probe>();
    GameObject& object = probe.gameObject();
    Health& first = object.addComponent<Health>();
    object.addComponent<Health>();
    first.enabled = false;
    CHECK(object.getComponent<Probe>().get() == &probe);
    CHECK(object.getComponent<Health>().get() == &first);
    CHECK_FALSE(object.getComponent<Polygon>());
}

TEST_CASE("getComponent sees new components but not removed ones",
          "[day08][points:1][fn:GameObject::findComponent]") {
    World world;
    Health& old = world.spawn<Health>();
    world.step();
    Health& fresh = old.gameObject().addComponent<Health>();
    CHECK(old.gameObject().getComponents<Health>().size() == 2);
    old.remove();
    CHECK(fresh.gameObject().getComponent<Health>().get() == &fresh);
    CHECK(fresh.gameObject().getComponents<Health>().size() == 1);
}

TEST_CASE("find returns the oldest object of a name", "[day08][points:2][fn:Scene::find]") {
    World world;
    GameObject& ship = named(world, "Ship");
    GameObject& first = named(world, "Rock");
    named(world, "Rock");
    CHECK(world.scene().find("Ship").get() == &ship);
    CHECK(world.scene().find("Rock").get() == &first);
    CHECK_FALSE(world.scene().find("Roc"));
}

TEST_CASE("find sees new objects but not destroyed ones", "[day08][points:1][fn:Scene::find]") {
    World world;
    GameObject& old = named(world, "Rock");
    world.step();
    GameObject& fresh = named(world, "Rock");
    fresh.setActive(false);
    old.destroy();
    CHECK(world.scene().find("Rock").get() == &fresh);
}

TEST_CASE("a message reaches each running receiver of its type",
          "[day08][points:2][fn:GameObject::deliver]") {
    World world;
    const Health& hull = world.spawn<Health>();
    GameObject& ship = hull.gameObject();
    ship.addComponent<Probe>();
    Health& disabled = ship.addComponent<Health>();
    disabled.enabled = false;
    world.step();
    const Health& fresh = ship.addComponent<Health>();
    CHECK(ship.sendMessage(Damage{3}) == 2);
    CHECK(ship.sendMessage(Greeting{}) == 0);
    CHECK(hull.points == 7);
    CHECK(fresh.points == 7);
    CHECK(disabled.points == 10);
}

TEST_CASE("a receiver may add components while a message is delivered",
          "[day08][points:1][fn:GameObject::deliver]") {
    World world;
    Health& hull = world.spawn<Health>();
    hull.whenHurt = [&] {
        for (int added = 0; added < 20; ++added) {
            hull.gameObject().addComponent<Health>();
        }
    };
    hull.gameObject().addComponent<Health>();
    INFO("only the two that were there when it was sent should get it");
    CHECK(hull.gameObject().sendMessage(Damage{1}) == 2);
}

TEST_CASE("onDestroy runs once at the end of the frame",
          "[day08][points:2][fn:Scene::dismissLeavers]") {
    Log log;
    World world;
    GameObject& rock = named(world, "Rock");
    mourn(rock, log, "first");
    mourn(rock, log, "second").enabled = false;
    world.step();
    rock.destroy();
    rock.destroy();
    CHECK(log.empty());
    world.step();
    named(world, "Another").destroy();
    world.step();
    CHECK(log == Log{"first", "second"});
}

TEST_CASE("a frame's leavers are forgotten once they have gone",
          "[day08][points:1][fn:Scene::dismissLeavers]") {
    Log log;
    World world;
    GameObject& ship = named(world, "Ship");
    for (int round = 0; round < 20; ++round) {
        Mourner& shield = mourn(ship, log, "shield");
        world.step();
        shield.remove();
        world.step();
    }
    CHECK(log.size() == 20);
}

TEST_CASE("an onDestroy may destroy other objects", "[day08][points:2][fn:Scene::dismissLeavers]") {
    World world;
    std::vector<Mourner*> dominoes(30);
    int fallen = 0;
    for (std::size_t index = 0; index < dominoes.size(); ++index) {
        dominoes[index] = &world.spawn<Mourner>();
        dominoes[index]->whenDestroyed = [&, index] {
            ++fallen;
            dominoes[(index + 1) % dominoes.size()]->gameObject().destroy();
        };
    }
    world.step();
    dominoes[7]->gameObject().destroy();
    world.step();
    CHECK(fallen == 30);
    CHECK(world.scene().objectCount() == 0);
}

TEST_CASE("only a component that has started gets onDestroy",
          "[day08][points:1][fn:Scene::dismissLeavers]") {
    Log log;
    World world;
    Mourner& veteran = mourn(named(world, "Ship"), log, "veteran");
    veteran.whenUpdated = [&] {
        mourn(veteran.gameObject(), log, "new component").remove();
        mourn(named(world, "Spark"), log, "new object").gameObject().destroy();
        veteran.remove();
    };
    world.step(2);
    CHECK(log == Log{"veteran"});
    CHECK(world.scene().objectCount() == 1);
}

TEST_CASE("whatever starts gets onDestroy even on a doomed object",
          "[day08][points:1][fn:Scene::dismissLeavers]") {
    Log log;
    World world;
    Probe& probe = world.spawn<Probe>();
    probe.whenStarted = [&] {
        probe.gameObject().destroy();
        mourn(probe.gameObject(), log, "gone").whenStarted = [&] { log.push_back("started"); };
    };
    world.step();
    CHECK(log == Log{"started", "gone"});
}

TEST_CASE("a Ref tests false once its target is gone and throws if followed", "[day08]") {
    World world;
    const Ref<Probe> removed = world.spawn<Probe>();
    const Ref<GameObject> destroyed = named(world, "Rock");
    removed->remove();
    destroyed->destroy();
    CHECK(destroyed->name == "Rock");
    world.step();
    CHECK_FALSE(removed);
    CHECK_FALSE(destroyed);
    CHECK(mentions(errorFrom([&] { destroyed->destroy(); }), "destroyed"));
    CHECK(mentions(errorFrom([] { Ref<GameObject>()->destroy(); }), "empty"));
}

TEST_CASE("a disabled component or an inactive object starts but does not run", "[day08]") {
    World world;
    Probe& disabled = world.spawn<Probe>();
    const Probe& hidden = world.spawn<Probe>();
    disabled.enabled = false;
    hidden.gameObject().setActive(false);
    world.step(2);
    CHECK(disabled.starts + hidden.starts == 2);
    CHECK(disabled.updates + hidden.updates == 0);
    disabled.enabled = true;
    hidden.gameObject().setActive(true);
    world.step();
    CHECK(disabled.updates == 1);
    CHECK(hidden.updates == 1);
}

TEST_CASE("a component that is removed before it starts never starts", "[day08]") {
    World world;
    GameObject& object = world.scene().instantiate();
    int starts = 0;
    object.addComponent<Probe>().whenUpdated = [&] {
        Probe& brief = object.addComponent<Probe>();
        brief.whenStarted = [&] { ++starts; };
        brief.remove();
    };
    world.step(2);
    CHECK(starts == 0);
}

}  // namespace lesson08
