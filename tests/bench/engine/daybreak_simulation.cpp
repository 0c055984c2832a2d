#include "bench/engine/running_engine.hpp"
#include "bench/engine/simulation.hpp"

namespace bench {
namespace {

// What a game would write: it turns back at the arena's sides, and hears of meetings and partings.
class Swarmer : public engine::Component {
public:
    Swarmer(engine::RigidBody& body, float arena, long& sidesTouching)
        : body_(body), arena_(arena), sidesTouching_(sidesTouching) {}

    void fixedUpdate() override {
        body_.velocity = turnedBack(transform().position, body_.velocity, arena_);
    }
    void onTriggerEnter(const engine::Collision& /*collision*/) override { ++sidesTouching_; }
    void onTriggerExit(const engine::Collision& /*collision*/) override { --sidesTouching_; }

private:
    engine::RigidBody& body_;
    float arena_;
    long& sidesTouching_;
};

class DaybreakSimulation : public Simulation {
public:
    DaybreakSimulation(const Layout& layout, bool alsoDraws)
        : layout_(layout), alsoDraws_(alsoDraws) {
        for (const Thing& thing : layout.scenery) {
            place(thing).addComponent<engine::Collider>({.isStatic = true});
        }
        for (const Thing& thing : layout.bodies) {
            bodies_.push_back(&spawn(thing));
        }
    }

    void step() override {
        for (int count = 0; count < layout_.churn;
             ++count, oldest_ = (oldest_ + 1) % bodies_.size()) {
            bodies_[oldest_]->destroy();
            bodies_[oldest_] = &spawn(layout_.bodies[oldest_]);
        }
        engine_.update();
        if (alsoDraws_) {
            engine_.draw();
        }
    }

    long pairCount() override {
        if (!layout_.isSolid && layout_.churn == 0) {
            return sidesTouching_ / 2;
        }
        // Here the events do not add up: a destroyed object hears no Exit, and a box has no ears.
        long count = 0;
        engine_.scene().physics().touches().forEach(
            [&](const engine::Pair& /*pair*/, Vector2 /*normal*/) { ++count; });
        return count;
    }

    std::vector<Vector2> positions() override {
        std::vector<Vector2> all;
        all.reserve(bodies_.size());
        for (const engine::GameObject* body : bodies_) {
            all.push_back(body->transform().position);
        }
        return all;
    }

private:
    engine::GameObject& place(const Thing& thing) {
        engine::GameObject& object = engine_.scene().instantiate(thing.position);
        object.addComponent<engine::Polygon>({.points = thing.outline});
        return object;
    }

    engine::GameObject& spawn(const Thing& thing) {
        engine::GameObject& object = place(thing);
        object.addComponent<engine::Collider>({.isTrigger = !layout_.isSolid});
        auto& body = object.addComponent<engine::RigidBody>({.velocity = thing.velocity,
                                                             .gravity = {0, layout_.gravity},
                                                             .angularVelocity = thing.spin,
                                                             .friction = layout_.friction});
        if (layout_.arena > 0) {
            object.addComponent<Swarmer>(body, layout_.arena, sidesTouching_);
        }
        return object;
    }

    const Layout& layout_;
    bool alsoDraws_;
    long sidesTouching_ = 0;
    RunningEngine engine_{};
    std::vector<engine::GameObject*> bodies_{};
    std::size_t oldest_ = 0;
};

}  // namespace

std::unique_ptr<Simulation> simulateInDaybreak(const Layout& layout, bool alsoDraws) {
    return std::make_unique<DaybreakSimulation>(layout, alsoDraws);
}

}  // namespace bench
