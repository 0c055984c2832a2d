#include "backdrop.hpp"
#include "effects.hpp"
#include "high_score.hpp"
#include "outlines.hpp"
#include "scenes.hpp"
#include "widgets.hpp"

namespace shooter {
namespace {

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
    ship.addComponent<ParticleSystem>(jet({-7, 15}, pi / 2, palette::sky));
    ship.addComponent<ParticleSystem>(jet({7, 15}, pi / 2, palette::sky));
    ship.addComponent<Polygon>(
        {.points = outlines::ship(), .fill = palette::sky, .stroke = palette::paper});
    ship.addComponent<Polygon>({.points = outlines::cockpit(), .fill = palette::space});
}

}  // namespace

void Title::start() {
    addBackdrop(*this);
    addEmblem(*this);
    addLabel(instantiate({400, 310}), "DAWN PATROL", 64, palette::paper);

    HighScore& best = shared().get<HighScore>();
    best.load(saveFile());
    addLabel(instantiate({400, 366}), best.describe(), 22, palette::mint);
    addLabel(instantiate({400, 545}), best.problem, 16, palette::coral);
    addLabel(instantiate({400, 578}), "Cheats: type FIVE or NUKE as you play", 14, palette::mist);

    addButton<PlayChosen>(instantiate({400, 430}), "Play (Enter)", Key::Enter);
    addButton<QuitChosen>(instantiate({400, 490}), "Quit (Q)", Key::Q);
    instantiate().addComponent<Navigator>();
}

}  // namespace shooter
