#include "scenes.hpp"

namespace shooter {

GameProperties properties() {
    // Lasers leave the ship in a heap, and bolts have to be dodged.
    CollisionLayers layers({"ship", "laser", "bolt"});
    for (const char* layer : {"ship", "laser", "bolt"}) {
        layers.setCollision("laser", layer, false);
    }
    return {.collisionLayers = layers};
}

platform::GameInfo describe() {
    return {.title = "Dawn Patrol",
            .summary = "A space shooter: hold off wave after wave",
            .create = play<Title>(properties())};
}

}  // namespace shooter
