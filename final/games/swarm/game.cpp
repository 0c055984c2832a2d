#include <cmath>

#include "keeper.hpp"
#include "lantern.hpp"

namespace swarm {

class Field : public Scene {
public:
    void start() override {
        auto& census = shared().get<Census>();
        census = {.wanted = census.wanted};

        // The field grows with the swarm, so that every size is equally crowded.
        const Vector2 size = Vector2{16, 12} * std::sqrt(static_cast<float>(census.wanted));
        addWalls(size);
        auto& lantern = instantiate<Lantern>({0, 0}, size);

        GameObject& eye = instantiate();
        auto& camera = eye.addComponent<Camera>();
        eye.addComponent<CameraFollow>({.target = lantern, .bounds = Bounds{-size / 2, size / 2}});

        GameObject& keeper = instantiate();
        keeper.layer = "ui";
        keeper.addComponent<Keeper>(camera, size);
    }

private:
    void addWalls(Vector2 size) {
        constexpr float thickness = 100;
        for (const float side : {-0.5F, 0.5F}) {
            instantiate({side * (size.x + thickness), 0})
                .addComponent<Collider>(
                    {.points = shapes::rectangle(thickness, size.y + thickness), .isStatic = true});
            instantiate({0, side * (size.y + thickness)})
                .addComponent<Collider>(
                    {.points = shapes::rectangle(size.x + thickness, thickness), .isStatic = true});
        }
    }
};

platform::GameInfo describe() {
    return {.title = "Swarm",
            .summary = "Light up ten thousand colliding fireflies",
            .create = play<Field>({.background = palette::night, .letterbox = Vector2{800, 600}})};
}

}  // namespace swarm
