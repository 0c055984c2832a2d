#include <vector>

#include "rocket.hpp"

namespace puzzle {

class Workshop : public Scene {
public:
    void start() override {
        instantiate({400, 570})
            .addComponent<Polygon>({.points = shapes::rectangle(800, 60), .fill = palette::dusk});
        instantiate({24, 560}).addComponent<Text>(
            {.text = "Drag each piece onto the rocket.", .size = 18, .color = palette::mist});
        instantiate({700, 570})
            .addComponent<Button>({.label = "New puzzle",
                                   .size = {160, 40},
                                   .onClick = [this] { scenes().reload(); },
                                   .fill = palette::slate});

        auto& status = instantiate({24, 20}).addComponent<Text>({.color = palette::paper});
        GameObject& rocket = instantiate({610, 375});
        rocket.addComponent<Launch>(status);
        scatterPieces(rocket);
    }

private:
    void scatterPieces(GameObject& rocket) {
        std::vector<Vector2> places{{90, 150},  {230, 140}, {370, 160}, {100, 300},
                                    {240, 290}, {380, 310}, {150, 450}, {310, 450}};
        for (const Part& part : rocketParts()) {
            const auto place =
                places.begin() + random().integer(0, static_cast<int>(places.size()) - 1);
            instantiate<Piece>(*place, part, rocket);
            places.erase(place);
        }
    }
};

platform::GameInfo describe() {
    return {.title = "Puzzle",
            .summary = "Drag the pieces together, and the rocket flies",
            .create = play<Workshop>({.background = palette::night})};
}

}  // namespace puzzle
