#include <array>
#include <vector>

#include "car.hpp"
#include "engine/daybreak.hpp"
#include "light_cycle.hpp"

namespace traffic_lights {

inline constexpr Vector2 squareCenter{400, 295};
inline constexpr float squareRadius = 225;

// The ground, the driver's route, and the keys.
class Square : public Component {
public:
    Ref<Driver> driver{};

    void update() override {
        time().timeScale = input().isKeyDown(Key::Space) ? 4 : 1;
        if (input().wasKeyPressed(Key::R)) {
            scenes().reload();
        }
    }

    void draw(Canvas& canvas) override {
        fillCircle(canvas, squareCenter, squareRadius, palette::dusk);
        if (driver->destination) {
            const std::array route{driver->transform().position,
                                   driver->destination->transform().position};
            strokePolygon(canvas, route, {}, palette::moss, 3);
        }
        drawLabel(canvas, driver->destination ? "Driving" : "Waiting", {70, 30}, 24,
                  palette::paper);
        drawLabel(canvas, "Hold Space: fast forward     R: restart", {400, 578}, 16, palette::mist);
    }
};

class Town : public Scene {
public:
    void start() override {
        auto& square = instantiate().addComponent<Square>();
        square.driver = addCar(addLights());
    }

private:
    std::vector<Ref<TrafficLight>> addLights() {
        std::vector<Ref<TrafficLight>> lights;
        for (const Vector2 place : placeLights(10, squareCenter, squareRadius)) {
            GameObject& post = instantiate(place);
            auto& light = post.addComponent<TrafficLight>();
            post.addComponent<LightCycle>(light, post.addComponent<StateMachine>());
            lights.emplace_back(light);
        }
        return lights;
    }

    Driver& addCar(const std::vector<Ref<TrafficLight>>& lights) {
        GameObject& car = instantiate(squareCenter);
        car.addComponent<Polygon>({.points = shapes::rectangle(42, 22), .fill = palette::sky});
        car.addComponent<Polygon>(
            {.points = {{3, -8}, {12, -9}, {12, 9}, {3, 8}}, .fill = palette::night});
        car.addComponent<Boid>();
        auto& driver = car.addComponent<Driver>();
        car.addComponent<Navigator>(driver, lights);
        return driver;
    }
};

platform::GameInfo describe() {
    return {.title = "Traffic lights",
            .summary = "Ten lights, and a car that makes for the green ones",
            .create = play<Town>({.background = palette::night, .letterbox = Vector2{800, 600}})};
}

}  // namespace traffic_lights
