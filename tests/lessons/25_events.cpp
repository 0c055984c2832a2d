#include "harness/world.hpp"

namespace lesson25 {
using namespace engine;
using namespace harness;

struct Scored {
    int points = 0;
};
struct Died {};

struct Newsroom : World {
    // Listens for Scored, writes down its name, and then does whatever else is asked.
    Subscription listen(
        const char* name, const std::function<void()>& also = [] {}) {
        return events.listen<Scored>(owner, [this, name, also](const Scored& /*scored*/) {
            log.emplace_back(name);
            also();
        });
    }

    Log heard() {
        log.clear();
        events.fire(Scored{});
        return log;
    }

    Events& events = context().events;
    Probe& owner = spawn<Probe>();
    Log log;
};

TEST_CASE("an event reaches the listeners of its own type",
          "[day25][points:2][fn:Events::subscribe][fn:Events::dispatch]") {
    Newsroom room;
    int score = 0;
    room.events.listen<Scored>(room.owner, [&](const Scored& scored) { score += scored.points; });
    room.events.fire(Scored{50});
    room.events.fire(Died{});
    room.events.fire(Scored{7});
    CHECK(score == 57);
}

TEST_CASE("listeners are called oldest first", "[day25][points:1][fn:Events::dispatch]") {
    Newsroom room;
    for (const char* name : {"a", "b", "c"}) {
        room.listen(name);
    }
    CHECK(room.heard() == Log{"a", "b", "c"});
}

TEST_CASE("stopping one listener leaves the others",
          "[day25][points:2][fn:Events::stopListening][fn:Events::subscribe]") {
    Newsroom room;
    room.listen("a");
    const Subscription second = room.listen("b");
    room.listen("c");
    const Subscription last = room.listen("d");
    room.events.stopListening(second);
    room.events.stopListening(last);
    CHECK(room.heard() == Log{"a", "c"});
    INFO("stopping what has already ended should do nothing");
    room.step();
    for (const Subscription& ended : {second, last, Subscription{}}) {
        room.events.stopListening(ended);
    }
    CHECK(room.heard() == Log{"a", "c"});
}

TEST_CASE("a handler may stop itself or another without anyone being skipped",
          "[day25][points:2][fn:Events::stopListening][fn:Events::dispatch]") {
    Newsroom room;
    Subscription self;
    Subscription later;
    self = room.listen("a", [&] {
        room.events.stopListening(self);
        room.events.stopListening(later);
    });
    room.listen("b");
    later = room.listen("c");
    room.listen("d");
    CHECK(room.heard() == Log{"a", "b", "d"});
    CHECK(room.heard() == Log{"b", "d"});
}

TEST_CASE("a listener added by a handler waits for the next event",
          "[day25][points:2][fn:Events::dispatch]") {
    Newsroom room;
    room.listen("a", [&] {
        for (int count = 0; count < 200; ++count) {
            room.listen("new");
        }
    });
    room.listen("b");
    CHECK(room.heard() == Log{"a", "b"});
    CHECK(room.heard().size() == 202);
}

TEST_CASE("a listener rests and ends with its component",
          "[day25][points:2][fn:Events::dispatch]") {
    Newsroom room;
    room.listen("a");
    room.owner.enabled = false;
    room.step();
    CHECK(room.heard().empty());
    room.owner.enabled = true;
    CHECK(room.heard() == Log{"a"});
    room.owner.gameObject().destroy();
    CHECK(room.heard().empty());
}

TEST_CASE("after two reloads just one handler runs", "[day25][points:1][fn:Events::dispatch]") {
    struct Level : Scene {
        void start() override {
            events().fire(Died{});
            events().listen<Died>(instantiate().addComponent<Probe>(),
                                  [this](const Died& /*died*/) { ++shared().get<int>(); });
        }
    };
    World world(play<Level>());
    for (int reloads = 0; reloads < 2; ++reloads) {
        world.step();
        world.context().scenes.reload();
    }
    world.step();
    world.context().events.fire(Died{});
    CHECK(world.context().shared.get<int>() == 1);
}

TEST_CASE("listeners that have ended are freed", "[day25][points:1][fn:Events::prune]") {
    Newsroom room;
    room.events.stopListening(room.listen("stopped"));
    room.listen("kept");
    Probe& doomed = room.spawn<Probe>();
    room.events.listen<Died>(doomed, [](const Died& /*died*/) {});
    doomed.remove();
    room.step();
    CHECK(room.events.listenerCount() == 1);
    CHECK(room.heard() == Log{"kept"});
}

TEST_CASE("an event that fires itself for ever is stopped and explained",
          "[day25][points:1][fn:Events::dispatch]") {
    Newsroom room;
    const Subscription echo = room.listen("echo", [&] { room.events.fire(Scored{}); });
    CHECK(mentions(errorFrom([&] { room.heard(); }), "nested"));
    CHECK(room.log.size() == 100);
    room.events.stopListening(echo);
    CHECK(room.heard().empty());
}

TEST_CASE("events that follow one another do not count as nested", "[day25]") {
    Newsroom room;
    room.listen("a");
    for (int count = 0; count < 2 * Events::deepestNesting; ++count) {
        room.events.fire(Scored{});
    }
    CHECK(room.heard() == Log{"a"});
}

TEST_CASE("the count of listeners covers every type of event", "[day25]") {
    Newsroom room;
    room.listen("a");
    room.events.listen<Died>(room.owner, [](const Died& /*died*/) {});
    CHECK(room.events.listenerCount() == 2);
}

}  // namespace lesson25
