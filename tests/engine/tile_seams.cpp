#include <algorithm>
#include <fstream>

#include "harness/world.hpp"
#include "platform/image_file.hpp"
#include "platform/mesh/rasterizer.hpp"
#include "platform/sdl/mesh_canvas.hpp"
#include "platform/temporary_folder.hpp"

namespace tile_seams {

using namespace engine;

// 32 by 32 cells of one green tile, flipped every way. In the sheet, red tiles are all around it.
MapAsset greenField() {
    const platform::TemporaryFolder folder;
    std::vector<Color> pixels(24 * 24, "red");
    for (int row = 8; row < 16; ++row) {
        std::fill_n(pixels.begin() + row * 24 + 8, 8, Color("lime"));
    }
    platform::savePng(Image("sheet", 24, 24, pixels), folder.path() / "sheet.png");
    std::string cells;
    for (std::uint32_t index = 0; index < 32 * 32; ++index) {
        cells += std::to_string(5 | (index % 11) << 29U) + ",";
    }
    std::ofstream(folder.path() / "map.tmx") << R"(
        <map orientation="orthogonal" width="32" height="32" tilewidth="8" tileheight="8">
         <tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8" tilecount="9" columns="3">
          <image source="sheet.png"/>
         </tileset>
         <layer width="32" height="32"><data encoding="csv">)"
                                             << cells << "</data></layer></map>";
    return MapAsset(folder.path() / "map.tmx");
}

TEST_CASE("a tile map shows no cracks and no bleeding at any zoom or angle", "[engine]") {
    harness::World world({.size = {48, 36}});
    world.spawn<TileMap>(TileMapOptions{greenField()});
    Camera& camera = world.spawn<Camera>();
    platform::MeshCanvas canvas;
    for (const float zoom : {0.37F, 1.0F, 1.5F, 2.718F, 9.01F}) {
        for (const float rotation : {0.0F, 0.4F}) {
            camera.zoom = zoom;
            camera.transform() = {.position = {128.31F, 127.5F}, .rotation = rotation};
            canvas.begin({48, 36});
            world.engine().runFrame({}, canvas);
            const Image picture = platform::rasterize(canvas.drawList());
            INFO("zoom " << zoom << ", rotation " << rotation);
            CHECK(std::ranges::count(picture.data()->pixels, Color("lime")) == 48 * 36);
        }
    }
}

}  // namespace tile_seams
