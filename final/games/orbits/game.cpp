#include <string>

#include "orbit.hpp"
#include "tug.hpp"

namespace orbits {

class Mission : public Component {
public:
    Mission(GameObject& sun, Tug& tug) : sun_(sun), tug_(tug) {}

    void update() override {
        sun_->broadcastMessage(Pace{input().isKeyDown(Key::Space) ? 0.25F : 1});
        if (tug_) {
            moons_ = tug_->children().size();
        }
        if (input().wasKeyPressed(Key::R)) {
            scenes().reload();
        }
    }

    void draw(Canvas& canvas) override {
        drawLabel(canvas, "Moons " + std::to_string(moons_) + " of " + std::to_string(goal),
                  {90, 26}, 20, palette::paper);
        drawLabel(canvas,
                  "Arrows: collect the moons     Hold Space: slow the orbits     R: restart",
                  {400, 584}, 16, palette::mist);
        if (moons_ == goal || !tug_) {
            drawLabel(canvas, moons_ == goal ? "All in tow!" : "Wrecked", {690, 32}, 34,
                      palette::sun);
        }
    }

private:
    static constexpr std::size_t goal = 4;

    Ref<GameObject> sun_;
    Ref<GameObject> tug_;
    std::size_t moons_ = 0;
};

class SolarSystem : public Scene {
public:
    void start() override {
        auto& sun = instantiate<Globe>({400, 295}, "Sun", 40, palette::sun);
        addSatellite(sun, {"Ember", 11, palette::coral, 80, 1.1F});
        Globe& tide = addSatellite(sun, {"Tide", 18, palette::sky, 150, -0.55F});
        Globe& giant = addSatellite(sun, {"Giant", 24, palette::violet, 245, 0.22F});
        addSatellite(tide, {"Pearl", 7, palette::paper, 48, 2.2F}).addComponent<Moon>();
        addSatellite(giant, {"Pip", 7, palette::paper, 52, -1.6F}).addComponent<Moon>();
        Globe& rock = addSatellite(giant, {"Rock", 9, palette::paper, 92, 0.8F});
        rock.addComponent<Moon>();
        addSatellite(sun, {"Stray", 7, palette::paper, 205, -1.3F}).addComponent<Moon>();

        auto& tug = instantiate<Tug>({60, 300});
        instantiate().addComponent<Mission>(sun, tug);
    }

private:
    struct Satellite {
        const char* name;
        float radius;
        Color color;
        float distance;
        float speed;  // radians per second
    };

    // The chain is: centre, pivot, satellite, label. Nothing here works out a sine or a cosine.
    Globe& addSatellite(GameObject& center, const Satellite& plan) {
        GameObject& pivot = instantiate();
        pivot.layer = "background";
        pivot.addComponent<Pivot>(plan.distance, plan.speed);
        pivot.setParent(&center);

        auto& globe = instantiate<Globe>({plan.distance, 0}, plan.name, plan.radius, plan.color);
        globe.layer = "default";
        globe.setParent(&pivot);

        GameObject& label = instantiate();
        label.addComponent<Label>(plan.radius + 11);
        label.setParent(&globe);
        return globe;
    }
};

platform::GameInfo describe() {
    return {.title = "Orbits",
            .summary = "Tow away the moons, and keep clear of the planets",
            .create =
                play<SolarSystem>({.background = palette::night, .letterbox = Vector2{800, 600}})};
}

}  // namespace orbits
