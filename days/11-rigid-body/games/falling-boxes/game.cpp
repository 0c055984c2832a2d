#include <string>
#include <utility>
#include <vector>

#include "crane.hpp"

namespace falling_boxes {

// A collider with no RigidBody: it stops boxes, and never moves.
struct Scenery : GameObject {
    Scenery(std::string kind, std::vector<Vector2> points, Color color)
        : GameObject(std::move(kind)) {
        addComponent<Polygon>({.points = std::move(points), .fill = color});
        addComponent<Collider>();
    }
};

class BuildingSite : public Scene {
public:
    void start() override {
        instantiate().addComponent<Crane>();
        instantiate<Scenery>({400, 530}, "Plinth", shapes::rectangle(110, 80), palette::mist);

        // A valley, so that boxes which miss slide down its sides.
        const std::vector<Vector2> valley{{0, 450},   {220, 570}, {580, 570},
                                          {800, 450}, {800, 660}, {0, 660}};
        instantiate<Scenery>({0, 0}, "Ground", valley, palette::dusk);
    }
};

platform::GameInfo describe() {
    return {.title = "Falling boxes",
            .summary = "Drop boxes from a crane to build a tower",
            .create = play<BuildingSite>()};
}

}  // namespace falling_boxes
