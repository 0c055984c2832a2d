// How particles and scene files scale. Neither row has a peer.
#include <fmt/core.h>

#include <memory>

#include "bench/engine/running_engine.hpp"
#include "bench/framework/bench.hpp"

namespace bench {
namespace {

// A fountain that has run long enough for births and deaths to balance.
std::shared_ptr<RunningEngine> steadyFountain(int particles) {
    auto running = std::make_shared<RunningEngine>();
    running->scene().instantiate().addComponent<engine::ParticleSystem>(
        {.rate = particles / 2.0F,
         .lifetime = 2,
         .startSpeed = {20, 120},
         .endSize = 1,
         .endColor = engine::ColorDistribution{"red"},
         .endAlpha = 0,
         .mostParticles = 2 * static_cast<std::size_t>(particles)});
    for (int frame = 0; frame < 150; ++frame) {
        running->update();
    }
    return running;
}

Timed timeFountain(int particles) {
    return [running = steadyFountain(particles)] { return secondsOf([&] { running->update(); }); };
}

Result countFountainAllocations() {
    const std::shared_ptr<RunningEngine> running = steadyFountain(100'000);
    const std::size_t before = allocationCount();
    for (int frame = 0; frame < 200; ++frame) {
        running->update();
    }
    const std::size_t made = allocationCount() - before;
    return {.note = fmt::format("{} in 200 frames of 100000 particles; the limit is 0", made),
            .isSound = made == 0};
}

Timed timeSceneFile(int objects) {
    std::string text = R"({"version": 1, "objects": [)";
    for (int index = 0; index < objects; ++index) {
        text += fmt::format(R"({}{{"prefab": "Marker", "x": {}, "y": 2.5}})", index > 0 ? "," : "",
                            index);
    }
    return [file = text + "]}"] {
        RunningEngine running;
        engine::PrefabFactory prefabs;
        prefabs.add<engine::GameObject>("Marker");
        return secondsOf(
            [&] { spawnEntries(running.scene(), prefabs, formats::parseScene(file)); });
    };
}

}  // namespace

void addParticleAndSceneRows(Rows& rows) {
    rows.push_back({"particle-scaling",
                    [] { return scaling(timeFountain, 100'000, 1'000'000, "live particles"); }});
    rows.push_back({"particle-allocations", countFountainAllocations});
    rows.push_back({"scene-file", [] {
                        return scaling(timeSceneFile, 10'000, 100'000, "objects read and spawned");
                    }});
}

}  // namespace bench
