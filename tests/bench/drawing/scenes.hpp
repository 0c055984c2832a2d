#pragma once

// The scenes that are drawn side by side. love/scenes.lua builds the same ones.
#include <functional>
#include <string>
#include <vector>

#include "engine/daybreak.hpp"

namespace bench {

inline constexpr platform::Size drawingSize{1280, 720};

// One polygon, sprite or label. Both sides are handed the same list of them.
struct Actor {
    engine::Vector2 position{};
    engine::Vector2 velocity{};
    float spin = 0;
    int sides = 3;
    float radius = 0;
    engine::Color color{};
};

std::vector<Actor> seededActors(int count);

// Eight 16 by 16 pictures in a row.
platform::Image benchSheet();

void addPolygons(engine::Scene& scene, const std::vector<Actor>& actors);
void addSprites(engine::Scene& scene, const std::vector<Actor>& actors);
void addLabels(engine::Scene& scene, const std::vector<Actor>& actors);
// One that has 100,000 particles alive once it has run for two seconds.
engine::ParticleSystem& addFountain(engine::Scene& scene);

}  // namespace bench
