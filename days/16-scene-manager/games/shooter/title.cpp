#include "backdrop.hpp"
#include "outlines.hpp"
#include "scenes.hpp"
#include "widgets.hpp"

namespace shooter {
namespace {

class ClickToPlay : public Component {
public:
    void update() override {
        if (input().wasMousePressed() || input().wasKeyPressed(Key::Enter)) {
            goTo<Play>(scenes());
        }
    }
};

// The game's own outlines, posed as a picture.
void addEmblem(Scene& scene) {
    for (const float across : {-3.0F, -2.0F, -1.0F, 0.0F, 1.0F, 2.0F, 3.0F}) {
        const Transform pose{.position = Vector2::up().rotated(across * 0.36F) * 190,
                             .rotation = across * 0.36F};
        scene.instantiate({400, 250})
            .addComponent<Polygon>({.points = shapes::transformed(outlines::drone(), pose.matrix()),
                                    .fill = palette::dusk,
                                    .stroke = palette::coral,
                                    .lineWidth = 3});
    }
    GameObject& ship = scene.instantiate({400, 190});
    ship.transform().scale = {2.2F, 2.2F};
    ship.addComponent<Polygon>(
        {.points = outlines::ship(), .fill = palette::sky, .stroke = palette::paper});
    ship.addComponent<Polygon>({.points = outlines::cockpit(), .fill = palette::space});
}

}  // namespace

void Title::start() {
    addBackdrop(*this);
    addEmblem(*this);
    addLabel(instantiate({400, 310}), "DAWN PATROL", 64, palette::paper);
    addLabel(instantiate({400, 430}), "Click or press Enter to play", 24, palette::sun);
    instantiate().addComponent<ClickToPlay>();
}

}  // namespace shooter
