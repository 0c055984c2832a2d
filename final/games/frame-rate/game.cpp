#include <array>
#include <string>

#include "machine.hpp"
#include "range.hpp"

namespace frame_rate {

struct Settings {
    bool interpolates = true;
};

class Controls : public Component {
public:
    void update() override {
        if (input().wasKeyPressed(Key::I)) {
            shared().get<Settings>().interpolates = !shared().get<Settings>().interpolates;
        }
        if (input().wasKeyPressed(Key::I) || input().wasKeyPressed(Key::Space)) {
            scenes().reload();
        }
    }

    void draw(Canvas& canvas) override {
        const std::string state = shared().get<Settings>().interpolates ? "on" : "off";
        drawLabel(canvas, "The same throw on four machines", {400, 24}, 22, palette::paper);
        drawLabel(canvas, "Space: throw again     I: interpolation is " + state, {400, 580}, 16,
                  palette::mist);
    }
};

class Laboratory : public Scene {
public:
    void start() override {
        const std::array rates{12, 30, 60, 144};
        for (std::size_t index = 0; index < rates.size(); ++index) {
            const Vector2 corner{index % 2 == 0 ? 10.0F : 405.0F, index < 2 ? 48.0F : 258.0F};
            instantiate(corner).addComponent<Machine>(rates[index],
                                                      shared().get<Settings>().interpolates);
        }
        GameObject& wall = instantiate({600, 513});
        wall.addComponent<Polygon>({.points = shapes::rectangle(2, 84), .fill = palette::paper});
        wall.addComponent<Collider>();
        instantiate({250, 495}).addComponent<Gun>(false);
        instantiate({250, 531}).addComponent<Gun>(true);
        instantiate().addComponent<Controls>();
    }
};

platform::GameInfo describe() {
    return {
        .title = "Frame rate",
        .summary = "One throw at four frame rates; bullets and a thin wall",
        .create = play<Laboratory>({.background = palette::night, .letterbox = Vector2{800, 600}})};
}

}  // namespace frame_rate
