#include <string>

#include "predator.hpp"
#include "prey.hpp"

namespace predator_prey {

// Keeps the score, and writes each animal's state above it.
class Referee : public Component {
public:
    Referee(Prey& prey, Predator& predator)
        : prey_(prey), predator_(predator), score_(predator.getComponent<PredatorMind>()) {}

    void update() override {
        time().timeScale = isOver() ? 0 : 1;
        if (input().wasKeyPressed(Key::R)) {
            scenes().reload();
        }
    }

    void draw(Canvas& canvas) override {
        for (const Ref<GameObject>& animal : {prey_, predator_}) {
            drawLabel(canvas, animal->getComponent<StateMachine>()->current(),
                      animal->worldPosition() + Vector2::up() * 34, 16, palette::paper);
        }
        drawLabel(canvas,
                  "Bites " + std::to_string(score_->bites) + " of " + std::to_string(bitesToWin),
                  {110, 30}, 24, palette::coral);
        drawLabel(canvas,
                  "Hits " + std::to_string(score_->wounds) + " of " + std::to_string(hitsToWin),
                  {690, 30}, 24, palette::mint);
        drawLabel(canvas,
                  "Space: be the predator, or hand it back     Arrows: steer     R: restart",
                  {400, 578}, 16, palette::mist);
        if (isOver()) {
            drawLabel(canvas, score_->bites >= bitesToWin ? "The predator wins" : "The prey wins",
                      {400, 100}, 44, palette::sun);
        }
    }

private:
    static constexpr int bitesToWin = 5;
    static constexpr int hitsToWin = 8;

    bool isOver() const { return score_->bites >= bitesToWin || score_->wounds >= hitsToWin; }

    Ref<GameObject> prey_;
    Ref<GameObject> predator_;
    Ref<PredatorMind> score_;
};

class Meadow : public Scene {
public:
    void start() override {
        instantiate().addComponent<Polygon>({.points = {patrolRoute.begin(), patrolRoute.end()},
                                             .fill = transparent,
                                             .stroke = palette::dusk,
                                             .lineWidth = 22});
        auto& prey = instantiate<Prey>(patrolRoute[1]);
        prey.getComponent<FollowPath>()->next = 2;
        auto& predator = instantiate<Predator>({700, 300});
        instantiate().addComponent<Referee>(prey, predator);
    }
};

platform::GameInfo describe() {
    return {.title = "Predator and prey",
            .summary = "Two state machines and a field of view",
            .create = play<Meadow>({.background = palette::night, .letterbox = Vector2{800, 600}})};
}

}  // namespace predator_prey
