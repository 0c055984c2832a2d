// What objects cost: each feature at a small size and a large one.
#include <fmt/format.h>

#include "bench/engine/running_engine.hpp"
#include "bench/engine/simulation.hpp"
#include "bench/framework/bench.hpp"

namespace bench {
namespace {

using engine::GameObject;

struct Drifter : engine::Component {
    void update() override { transform().position.x += 10 * time().deltaTime; }
};

struct Ping {};

struct Hearer : engine::Component {
    int heard = 0;
    void start() override {
        events().listen<Ping>(*this, [this](const Ping& /*ping*/) { ++heard; });
    }
};

using Job = std::function<void(RunningEngine&)>;

// Makes `count` objects, lets them start, and from then on times one run of `job`.
Timed timeOn(int count, const std::function<void(GameObject&)>& equip, const Job& job) {
    const auto running = std::make_shared<RunningEngine>();
    for (int index = 0; index < count; ++index) {
        equip(running->scene().instantiate(Vector2{index % 1280 * 1.0F, index % 720 * 1.0F}));
    }
    running->update();
    return [running, job] {
        constexpr int repeats = 10;
        job(*running);
        return secondsOf([&] {
                   for (int repeat = 0; repeat < repeats; ++repeat) {
                       job(*running);
                   }
               }) /
               repeats;
    };
}

void giveDrifter(GameObject& object) {
    object.addComponent<Drifter>();
}

void givePolygon(GameObject& object) {
    object.addComponent<engine::Polygon>({.points = engine::shapes::regularPolygon(5, 8)});
}

void wholeFrame(RunningEngine& running) {
    running.update();
    running.draw();
}

Timed timeUpdates(int count) {
    return timeOn(count, giveDrifter, &RunningEngine::update);
}

Timed timeSpawns(int count) {
    return timeOn(count, giveDrifter, [count](RunningEngine& running) {
        for (int index = 0; index < count; ++index) {
            running.scene().objectAt(index).destroy();
            giveDrifter(running.scene().instantiate());
        }
        running.update();
    });
}

Timed timeFind(int count) {
    return timeOn(count, giveDrifter, [count](RunningEngine& running) {
        running.scene().objectAt(count - 1).name = "Needle";
        running.scene().find("Needle")->transform().rotation += 1;
    });
}

// A hundred chains of this length.
Timed timeChains(int length) {
    int made = 0;
    GameObject* last = nullptr;
    const auto link = [&](GameObject& object) {
        givePolygon(object);
        object.addComponent<engine::Collider>();
        object.transform() = {.position = {5, 0}, .rotation = 0.01F};
        object.setParent(made++ % length == 0 ? nullptr : last);
        last = &object;
    };
    return timeOn(100 * length, link, wholeFrame);
}

Timed timeLabels(int count) {
    const auto label = [](GameObject& object) {
        object.addComponent<engine::Text>({.text = "Score\n12345"});
    };
    return timeOn(count, label, wholeFrame);
}

Timed timeListeners(int count) {
    const auto listen = [](GameObject& object) { object.addComponent<Hearer>(); };
    return timeOn(count, listen, [](RunningEngine& running) {
        running.context().events.fire(Ping{});
        running.update();
    });
}

Timed timeCulled(int count) {
    const auto hide = [](GameObject& object) {
        givePolygon(object);
        object.transform().position.x += 2000;
        object.drawRadius = 8;
    };
    return timeOn(count, hide, wholeFrame);
}

Timed timeIdleTiles(int count) {
    const auto tile = [](GameObject& object) {
        object.addComponent<engine::Collider>(
            {.points = engine::shapes::rectangle(16, 16), .isStatic = true});
    };
    return timeOn(count, tile, wholeFrame);
}

// Of whole frames, drawing included, once the lists have grown to their working size.
std::size_t allocationsIn(const Layout& layout, int frames) {
    const std::unique_ptr<Simulation> simulation = simulateInDaybreak(layout, true);
    for (int frame = 0; frame < 600; ++frame) {
        simulation->step();
    }
    const std::size_t before = allocationCount();
    for (int frame = 0; frame < frames; ++frame) {
        simulation->step();
    }
    return allocationCount() - before;
}

Result countAllocations() {
    constexpr int frames = 200;
    const std::size_t swarm = allocationsIn(swarmLayout(1000), frames);
    const std::size_t pile = allocationsIn(pileLayout(1000, 50), frames);
    return {
        .note = fmt::format(
            "in {} steady frames: {} with a swarm of 1000, {} with a pile of 1000; the limit is 0",
            frames, swarm, pile),
        .isSound = swarm + pile == 0};
}

Result countBytes() {
    constexpr int count = 4000;
    RunningEngine running;
    const std::size_t before = bytesInUse();
    for (int index = 0; index < count; ++index) {
        GameObject& object = running.scene().instantiate({30.0F * index, 0});
        object.addComponent<engine::Polygon>({.points = engine::shapes::rectangle(16, 16)});
        object.addComponent<engine::RigidBody>();
        object.addComponent<engine::Collider>().bounds();  // so that it works out its shapes now
    }
    const std::size_t own = (bytesInUse() - before) / count;
    wholeFrame(running);
    return {.note = fmt::format("{} for a box with a polygon, a collider and a body; the limit is "
                                "1024. With its share of the engine's lists: {}",
                                own, (bytesInUse() - before) / count),
            .isSound = own < 1024};
}

}  // namespace

void addObjectRows(Rows& rows) {
    const auto add = [&](const char* name, Timed (*prepare)(int), int small, const char* items) {
        rows.push_back({name, [=] { return scaling(prepare, small, 10 * small, items); }});
    };
    add("update-objects", timeUpdates, 10000, "objects updated");
    add("spawn-objects", timeSpawns, 1000, "objects destroyed and as many made");
    add("find", timeFind, 1000, "objects searched");
    add("deep-hierarchy", timeChains, 10, "deep, in 100 chains of drawn colliders");
    add("text", timeLabels, 1000, "labels, up to the canvas");
    add("listeners", timeListeners, 1000, "listeners to one event");
    add("culling", timeCulled, 10000, "polygons off the screen");
    add("idle-tiles", timeIdleTiles, 10000, "static colliders");
    rows.push_back({"allocations", countAllocations});
    rows.push_back({"bytes-per-object", countBytes});
}

}  // namespace bench
