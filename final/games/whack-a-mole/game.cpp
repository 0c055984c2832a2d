#include <vector>

#include "mallet.hpp"
#include "round.hpp"

namespace whack_a_mole {

class Lawn : public Component {
public:
    void draw(Canvas& canvas) override {
        canvas.clear(palette::night);
        canvas.setFillColor(palette::moss);
        canvas.fillRect(0, 110, 800, 490);
        canvas.setFillColor(palette::mint);
        canvas.setAlpha(0.08F);
        for (int stripe = 0; stripe < 5; ++stripe) {
            canvas.fillRect(40 + 160 * stripe, 110, 80, 490);
        }
    }
};

class Garden : public Scene {
public:
    void start() override {
        instantiate().addComponent<Lawn>();
        std::vector<Ref<Mole>> moles;
        for (const float y : {240.0F, 385.0F, 530.0F}) {
            for (const float x : {180.0F, 400.0F, 620.0F}) {
                moles.emplace_back(instantiate({x, y}).addComponent<Mole>());
            }
        }
        auto& status =
            instantiate({30, 22}).addComponent<Text>({.size = 30, .color = palette::sun});
        auto& message =
            instantiate({300, 32}).addComponent<Text>({.size = 20, .color = palette::paper});
        instantiate().addComponent<Round>(moles, status, message);
        instantiate<Mallet>();
    }
};

platform::GameInfo describe() {
    return {.title = "Whack-a-mole",
            .summary = "Thirty moles, thirty seconds, one mallet",
            .create = play<Garden>({.letterbox = Vector2{800, 600}})};
}

}  // namespace whack_a_mole
