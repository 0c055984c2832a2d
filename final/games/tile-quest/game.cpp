#include "engine/daybreak.hpp"
#include "hero.hpp"
#include "hud.hpp"
#include "things.hpp"

namespace tile_quest {

using namespace engine;

// The names that the level's objects give as their class, in Tiled.
PrefabFactory levelPrefabs() {
    PrefabFactory prefabs;
    prefabs.add<Hero>("Hero");
    prefabs.add<Gem>("Gem");
    prefabs.add<Signpost>("Signpost");
    prefabs.add("Slime", {.make = makeFromValues<Slime>, .propertyNames = {"range"}});
    prefabs.add("Hazard", {.make = makeFromValues<Hazard>, .propertyNames = {"width", "height"}});
    prefabs.add("Exit", {.make = makeFromValues<Exit>, .propertyNames = {"width", "height"}});
    return prefabs;
}

// The hero comes from the map, so the camera can look for it only once the map has started.
class FollowHero : public Component {
public:
    explicit FollowHero(Bounds level) : level_(level) {}

    void start() override {
        const Ref<GameObject> hero = scene().find("Hero");
        transform().position = hero->worldPosition();
        gameObject().addComponent<CameraFollow>({.target = hero, .bounds = level_});
    }

private:
    Bounds level_;
};

class Level : public Scene {
public:
    void start() override {
        shared().get<Quest>() = {};
        input().bind("left", {Key::Left, Key::A, Stick{GamepadAxis::LeftX, -1}});
        input().bind("right", {Key::Right, Key::D, Stick{GamepadAxis::LeftX, 1}});
        input().bind("jump", {Key::Space, Key::Up, Key::W, GamepadButton::South});
        input().bind("restart", {Key::R, GamepadButton::Start});

        const MapAsset& map = assets().get<MapAsset>("level.tmx");
        instantiate().addComponent<TileMap>({.map = map, .prefabs = levelPrefabs()});

        GameObject& camera = instantiate();
        camera.addComponent<Camera>({.zoom = 3, .background = map.data().background});
        camera.addComponent<FollowHero>(map.bounds());

        GameObject& hud = instantiate();
        hud.layer = "ui";
        hud.addComponent<Hud>();
    }
};

platform::GameInfo describe() {
    return {.title = "Tile Quest",
            .summary = "Cross a level made for Tiled, and gather its gems",
            .size = {768, 576},
            .create = play<Level>({.letterbox = Vector2{768, 576}})};
}

}  // namespace tile_quest
