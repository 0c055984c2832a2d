#include <array>

#include "looks.hpp"

namespace triangles {

// Eight objects, no two alike, from five small components.
class Playroom : public Scene {
public:
    void start() override {
        instantiate().addComponent<Backdrop>();
        for (int number = 0; number < 8; ++number) {
            addTriangle(number);
        }
    }

private:
    void addTriangle(int number) {
        const std::array colors{palette::sky, palette::coral, palette::mint, palette::sun,
                                palette::violet};
        const Color color = colors[number % colors.size()];
        const bool hops = number % 2 == 1;
        const Mover mover{.position = {80.0F + 90 * number, 540.0F - 45 * number},
                          .velocity = {230.0F - 62 * number, hops ? -760.0F + 30 * number : 170}};

        GameObject& object = instantiate();
        auto& bounce = object.addComponent<Bounce>(mover, 44 - 3 * number);
        if (hops) {
            object.addComponent<Gravity>(bounce);
        }
        if (number < 4) {
            object.addComponent<Trail>(bounce, color);
        }
        if (number % 4 >= 2) {
            object.addComponent<Halo>(bounce);
        }
        object.addComponent<Triangle>(bounce, color);
    }
};

platform::GameInfo describe() {
    return {.title = "Triangles",
            .summary = "Eight objects, mixed from five components",
            .create = play<Playroom>()};
}

}  // namespace triangles
