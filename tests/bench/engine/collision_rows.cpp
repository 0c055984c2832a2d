// Collisions, side by side with Box2D and Chipmunk.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/engine/simulation.hpp"
#include "bench/framework/bench.hpp"
#include "engine/math/bounds.hpp"

namespace bench {
namespace {

constexpr int contestRounds = 10;

struct Plan {
    int warmUpSteps = 5;
    int stepsInRound = 5;
    double target = 1;
    bool hasChipmunk = false;
};

struct Contender {
    std::unique_ptr<Simulation> simulation{};
    std::vector<Vector2> start{};  // where the bodies were when the timing began
    long pairs = 0;                // summed over the rounds
};

// Ours, Box2D and perhaps Chipmunk, each warmed up.
std::vector<Contender> lineUp(const Layout& layout, const Plan& plan) {
    std::vector<Contender> all;
    all.push_back({simulateInDaybreak(layout)});
    all.push_back({simulateInBox2d(layout)});
    if (plan.hasChipmunk) {
        all.push_back({simulateInChipmunk(layout)});
    }
    for (Contender& contender : all) {
        for (int step = 0; step < plan.warmUpSteps; ++step) {
            contender.simulation->step();
        }
        contender.start = contender.simulation->positions();
    }
    return all;
}

Result runContest(std::vector<Contender>& all, const Plan& plan) {
    std::vector<Timed> turns;
    turns.reserve(all.size());
    for (Contender& contender : all) {
        turns.emplace_back([&] {
            const double seconds = secondsOf([&] {
                for (int step = 0; step < plan.stepsInRound; ++step) {
                    contender.simulation->step();
                }
            });
            contender.pairs += contender.simulation->pairCount();
            return seconds / plan.stepsInRound;
        });
    }
    const auto times = interleave(turns, contestRounds);
    Result result = compareTimes(times[0], "Box2D 2.4", times[1]);
    result.target = plan.target;
    result.note = fmt::format("pairs seen: {}, Box2D {}", all[0].pairs, all[1].pairs);
    if (plan.hasChipmunk) {
        const Result other = compareTimes(times[0], "", times[2]);
        result.note +=
            fmt::format(", Chipmunk {}; {:.2f}x Chipmunk 7 with its assertions on ({})",
                        all[2].pairs, other.ratio.value_or(0), formatSeconds(other.peerSeconds));
    }
    return result;
}

// For bodies that pass through each other: both must have seen the same pairs.
Result raceSwarm(const Layout& layout, const Plan& plan) {
    std::vector<Contender> all = lineUp(layout, plan);
    Result result = runContest(all, plan);
    const double difference = std::abs(static_cast<double>(all[0].pairs) / all[1].pairs - 1);
    result.note += fmt::format("; ours and Box2D's differ by {:.3f}%", difference * 100);
    result.isSound = difference <= 0.001;
    return result;
}

// Of upright boxes, found without the help of any of the engines.
float worstPenetration(const Layout& layout, const std::vector<Vector2>& positions) {
    std::vector<engine::Bounds> boxes;
    const auto add = [&](const Thing& thing, Vector2 position) {
        boxes.push_back({thing.outline[0] + position, thing.outline[2] + position});
    };
    for (std::size_t index = 0; index < positions.size(); ++index) {
        add(layout.bodies[index], positions[index]);
    }
    for (const Thing& thing : layout.scenery) {
        add(thing, thing.position);
    }
    float worst = 0;
    for (std::size_t first = 0; first < positions.size(); ++first) {
        for (std::size_t second = first + 1; second < boxes.size(); ++second) {
            const engine::Bounds& a = boxes[first];
            const engine::Bounds& b = boxes[second];
            worst = std::max(worst, std::min({a.max.x - b.min.x, b.max.x - a.min.x,
                                              a.max.y - b.min.y, b.max.y - a.min.y}));
        }
    }
    return worst;
}

// How far the body that went furthest has gone since the timing began: downwards only, or any way.
float worstDrift(const Contender& contender, Vector2 directions) {
    const std::vector<Vector2> now = contender.simulation->positions();
    float worst = 0;
    for (std::size_t index = 0; index < now.size(); ++index) {
        worst =
            std::max(worst, (now[index] - contender.start[index]).scaled(directions).magnitude());
    }
    return worst;
}

// For solid boxes, which should stay out of each other and be still in the given directions.
Result raceSolids(const Layout& layout, const Plan& plan, Vector2 stillDirections) {
    std::vector<Contender> all = lineUp(layout, plan);
    Result result = runContest(all, plan);
    const float penetration = worstPenetration(layout, all[0].simulation->positions());
    const float drift = worstDrift(all[0], stillDirections);
    result.note +=
        fmt::format("; worst penetration {:.3f} px (Box2D {:.3f}), drift {:.3f} px ({:.3f})",
                    penetration, worstPenetration(layout, all[1].simulation->positions()), drift,
                    worstDrift(all[1], stillDirections));
    result.isSound = penetration <= 2 && drift <= 0.1F;
    return result;
}

}  // namespace

void addCollisionRows(Rows& rows) {
    const auto addSwarm = [&](int count, int steps, double target) {
        rows.push_back({fmt::format("swarm-{}", count), [=] {
                            return raceSwarm(swarmLayout(count), {.warmUpSteps = 2 * steps,
                                                                  .stepsInRound = steps,
                                                                  .target = target,
                                                                  .hasChipmunk = true});
                        }});
    };
    const auto addPile = [&](int count, int columns, double target) {
        rows.push_back({fmt::format("pile-{}", count), [=] {
                            return raceSolids(pileLayout(count, columns),
                                              {.warmUpSteps = 600,
                                               .stepsInRound = 20,
                                               .target = target,
                                               .hasChipmunk = true},
                                              {1, 1});
                        }});
    };
    addSwarm(1000, 100, 4);
    addSwarm(10000, 15, 6);
    addSwarm(100000, 3, 6);
    addPile(1000, 50, 4);
    addPile(5000, 125, 5);
    rows.push_back({"mixed-sizes", [] { return raceSwarm(mixedLayout(10000), {}); }});
    rows.push_back({"one-cluster", [] { return raceSwarm(clusterLayout(500), {}); }});
    rows.push_back({"concave", [] { return raceSwarm(concaveLayout(2000), {}); }});
    rows.push_back({"spawn-colliders", [] {
                        Layout layout = swarmLayout(10000);
                        layout.churn = 1000;
                        return raceSwarm(layout, {});
                    }});
    rows.push_back({"static-tiles", [] {
                        return raceSolids(tilesLayout(50000, 100),
                                          {.warmUpSteps = 60, .stepsInRound = 50}, {0, 1});
                    }});
}

}  // namespace bench
