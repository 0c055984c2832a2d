#include <fmt/format.h>

#include <cmath>

#include "bench/framework/bench.hpp"
#include "course/base/files.hpp"
#include "engine/daybreak.hpp"
#include "platform/headless_host.hpp"
#include "platform/sdl/mesh_canvas.hpp"

namespace bench {
namespace {

using namespace engine;

// Rock with winding caves, partly flipped, in front of a wall with animated torches on it.
std::string caveCells(int side, bool isRock) {
    std::string cells;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const bool isCave =
                std::sin(column * 0.21) + std::sin(row * 0.33 + column * 0.05) > 0.2;
            const std::uint32_t rock = isCave ? 0 : 3 | (column % 3 == 0 ? formats::gidFlipsX : 0);
            const std::uint32_t wall = (column + row * 7) % 23 == 0 ? 21 : 31;
            cells += std::to_string(isRock ? rock : wall) + ",";
        }
    }
    cells.pop_back();
    return cells;
}

// Writes a square map of two layers, on Tile Quest's tiles, as TMX or JSON by the file's ending.
void writeCaves(const std::filesystem::path& file, int side) {
    course::copyTree(DAYBREAK_SOURCE "/final/games/tile-quest", file.parent_path());
    constexpr const char* tmx = R"(<map orientation="orthogonal" width="{0}" height="{0}"
        tilewidth="16" tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>
        <layer width="{0}" height="{0}"><data encoding="csv">{1}</data></layer>
        <layer width="{0}" height="{0}"><data encoding="csv">{2}</data></layer></map>)";
    constexpr const char* json = R"({{"orientation": "orthogonal", "width": {0}, "height": {0},
        "tilewidth": 16, "tileheight": 16, "tilesets": [{{"firstgid": 1, "source": "tiles.tsx"}}],
        "layers": [{{"width": {0}, "height": {0}, "data": [{1}]}},
                   {{"width": {0}, "height": {0}, "data": [{2}]}}]}})";
    course::writeFile(file, fmt::format(fmt::runtime(file.extension() == ".tmx" ? tmx : json), side,
                                        caveCells(side, false), caveCells(side, true)));
}

// A map, a camera and a body, drawn as far as the triangles that a window is given.
class CaveGame {
public:
    explicit CaveGame(const std::filesystem::path& file) {
        engine_.scene().instantiate().addComponent<TileMap>({.map = MapAsset(file)});
        engine_.scene().instantiate({800, 800}).addComponent<Camera>();
        GameObject& ball = engine_.scene().instantiate({600, 700});
        ball.addComponent<Collider>({.radius = 6});
        ball.addComponent<RigidBody>({.gravity = {0, 500}});
        runFrames(1);
    }

    void runFrames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            canvas_.begin({1280, 720});
            engine_.runFrame({.elapsedSeconds = Time::fixedDeltaTime}, canvas_);
        }
    }

private:
    platform::HeadlessHost host_{{.size = {1280, 720}}};
    Engine engine_{host_, sceneFactory<Scene>()};
    platform::MeshCanvas canvas_{};
};

Result timeMapLoading(const std::string& name) {
    const course::TemporaryFolder folder;
    writeCaves(folder.path() / name, 1000);
    const Timed load = [&] {
        return secondsOf([&] { CaveGame(folder.path() / name).runFrames(0); });
    };
    const double seconds = median(interleave({load}, 5).front());
    return {.seconds = seconds,
            .note = "two layers of 1,000 by 1,000, from the file to the first frame; limit 1 s",
            .isSound = seconds < 1};
}

Result timeMapFrames() {
    constexpr int frames = 100;
    const course::TemporaryFolder folder;
    writeCaves(folder.path() / "small.tmx", 100);
    writeCaves(folder.path() / "large.tmx", 1000);
    CaveGame small(folder.path() / "small.tmx");
    CaveGame large(folder.path() / "large.tmx");
    const auto timed = [](CaveGame& game) {
        return [&game] { return secondsOf([&] { game.runFrames(frames); }) / frames; };
    };
    const std::vector<std::vector<double>> times = interleave({timed(large), timed(small)}, 7);
    const double growth = median(times[0]) / median(times[1]);
    return {.seconds = median(times[0]),
            .note = fmt::format("1280 by 720 of a 1,000 by 1,000 map: {:.2f} times the cost of the "
                                "same view of a 100 by 100 one; limit 1.5",
                                growth),
            .isSound = growth < 1.5};
}

}  // namespace

void addMapRows(Rows& rows) {
    rows.push_back({"map-load-tmx", [] { return timeMapLoading("caves.tmx"); }});
    rows.push_back({"map-load-json", [] { return timeMapLoading("caves.tmj"); }});
    rows.push_back({"map-frame", timeMapFrames});
}

}  // namespace bench
