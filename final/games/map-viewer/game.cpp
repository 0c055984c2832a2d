#include "engine/daybreak.hpp"
#include "navigator.hpp"
#include "overlays.hpp"

namespace map_viewer {

using namespace engine;

// It opens on the bare map as Tiled would export it: 1:1, with (0, 0) at the top left.
class Viewer : public Scene {
public:
    void start() override {
        const platform::Host& host = context().host;
        const std::filesystem::path file = host.fileToOpen().value_or(host.findAsset("sample.tmx"));
        const MapAsset map(file);

        GameObject& layers = instantiate();
        layers.addComponent<TileMap>({.map = map});
        layers.addComponent<LayerSwitches>();

        GameObject& outlines = instantiate();
        outlines.layer = "foreground";
        outlines.addComponent<Outlines>(map);

        GameObject& camera = instantiate(screenSize() / 2);
        camera.addComponent<Camera>({.background = map.data().background});
        camera.addComponent<Navigator>(map.bounds());

        GameObject& caption = instantiate();
        caption.layer = "ui";
        caption.addComponent<Caption>(map, file.filename().string());
    }
};

platform::GameInfo describe() {
    return {.title = "Map viewer",
            .summary = "Pan and zoom any Tiled map: --open FILE",
            .create = play<Viewer>()};
}

}  // namespace map_viewer
