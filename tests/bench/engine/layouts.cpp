#include "bench/engine/layouts.hpp"

#include <cmath>
#include <functional>

#include "engine/daybreak.hpp"

namespace bench {
namespace {

using engine::Random;
namespace shapes = engine::shapes;

float areaInside(const std::vector<Vector2>& outline) {
    float twice = 0;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        twice += engine::turnAt({}, outline[corner], outline[(corner + 1) % outline.size()]);
    }
    return twice / 2;
}

// With no arena given, it is as large as makes the outlines cover 15% of it.
Layout scatter(int count, const std::function<std::vector<Vector2>(Random&)>& outline,
               float arena = 0) {
    Random random(1);
    Layout layout;
    double area = 0;
    for (int index = 0; index < count; ++index) {
        area += areaInside(layout.bodies.emplace_back(Thing{outline(random)}).outline);
    }
    layout.arena = arena > 0 ? arena : static_cast<float>(std::sqrt(area / 0.15));
    for (Thing& body : layout.bodies) {
        body.position = {random.range(0, layout.arena), random.range(0, layout.arena)};
        const float heading = random.range(0, 2 * engine::pi);
        body.velocity = Vector2::fromPolar(heading, random.range(20, 120));
        body.spin = random.range(-3, 3);
    }
    return layout;
}

std::vector<Vector2> smallPolygon(Random& random) {
    const int sides = random.integer(3, 8);
    return shapes::regularPolygon(sides, random.range(4, 12));
}

}  // namespace

Layout swarmLayout(int count) {
    return scatter(count, smallPolygon);
}

Layout mixedLayout(int count) {
    return scatter(count, [](Random& random) {
        const int sides = random.integer(3, 8);
        return shapes::regularPolygon(sides, 2 * std::pow(1000.0F, random.value()));
    });
}

Layout concaveLayout(int count) {
    return scatter(count, [](Random& random) {
        const float radius = random.range(8, 16);
        return shapes::star(5, radius, radius / 2);
    });
}

Layout clusterLayout(int count) {
    return scatter(count, smallPolygon, 60);
}

Layout pileLayout(int count, int columns) {
    constexpr float pitch = 24;
    Random random(1);
    Layout layout{.isSolid = true, .gravity = 500, .friction = 0.5F};
    const float width = pitch * static_cast<float>(columns);
    layout.scenery.push_back({shapes::rectangle(width + 200, 100), {width / 2, 50}});
    for (int index = 0; index < count; ++index) {
        const Vector2 size{random.range(12, 20), random.range(12, 20)};
        const int row = index / columns;
        const Vector2 place{pitch * (index % columns) + random.range(-2, 2), -pitch * (row + 1)};
        layout.bodies.push_back({shapes::rectangle(size.x, size.y), place});
    }
    return layout;
}

Layout tilesLayout(int tiles, int bodies) {
    constexpr int tilesInRow = 500;
    Random random(1);
    Layout layout{.isSolid = true, .gravity = 500};
    for (int index = 0; index < tiles; ++index) {
        const int row = index / tilesInRow;
        layout.scenery.push_back(
            {shapes::rectangle(16, 16), {16.0F * (index % tilesInRow), 80.0F * row}});
    }
    for (int index = 0; index < bodies; ++index) {
        const Vector2 place{random.range(2000, 6000), 80.0F * (index % (tiles / tilesInRow)) - 20};
        layout.bodies.push_back({shapes::rectangle(14, 14), place, {random.range(-100, 100), 0}});
    }
    return layout;
}

}  // namespace bench
