#include <memory>
#include <vector>

#include "bench/engine/running_engine.hpp"
#include "bench/framework/bench.hpp"

namespace bench {
namespace {

// Each agent wanders, pursues the one before it, and avoids eight obstacles.
void addAgents(RunningEngine& running, int count) {
    using namespace engine;
    Random& random = running.context().random;
    const auto anywhere = [&] { return Vector2{random.range(0, 1280), random.range(0, 720)}; };
    std::vector<Obstacle> obstacles(8);
    for (Obstacle& obstacle : obstacles) {
        obstacle = {anywhere(), 40};
    }
    Boid* previous = &running.scene().instantiate(anywhere()).addComponent<Boid>();
    for (int index = 0; index < count; ++index) {
        GameObject& agent = running.scene().instantiate(anywhere());
        Boid& boid = agent.addComponent<Boid>({.banking = 1});
        agent.addComponent<Wander>();
        agent.addComponent<Pursue>(*previous);
        agent.addComponent<AvoidObstacles>(obstacles).weight = 3;
        previous = &boid;
    }
}

Timed prepareAgents(int count) {
    const auto running = std::make_shared<RunningEngine>();
    addAgents(*running, count);
    running->update();
    return [running] { return secondsOf([&] { running->update(); }); };
}

}  // namespace

void addSteeringRows(Rows& rows) {
    rows.push_back({"steering", [] { return scaling(prepareAgents, 1'000, 10'000, "agents"); }});
}

}  // namespace bench
