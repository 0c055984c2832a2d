#include <utility>
#include <vector>

#include "gem_hunt.hpp"

namespace shape_gallery {

class Backdrop : public Component {
public:
    void draw(Canvas& canvas) override { canvas.clear(palette::night); }
};

class Turntable : public Component {
public:
    void update() override { transform().rotation += 0.4F * time().deltaTime; }
};

class Gallery : public Scene {
public:
    void start() override {
        instantiate().addComponent<Backdrop>();
        addExhibits();

        GameObject& probe = instantiate();
        probe.addComponent<Circle>({.radius = 12, .fill = palette::paper});
        auto& collider = probe.addComponent<Collider>();
        auto& hunt = instantiate().addComponent<GemHunt>(collider);
        for (GameObject* exhibit : exhibits_) {
            hunt.exhibits.emplace_back(exhibit->addComponent<XRay>(collider));
        }
        for (const Vector2 place :
             {Vector2{154, 160}, {462, 98}, {646, 228}, {154, 355}, {610, 455}}) {
            GameObject& gem = instantiate(place);
            gem.addComponent<Polygon>(
                {.points = shapes::regularPolygon(4, 10), .fill = palette::sun});
            hunt.gems.emplace_back(gem.addComponent<Collider>());
        }
    }

private:
    void addExhibits() {
        addPolygon("concave, so split in pieces", {154, 160},
                   {{-75, -70},
                    {75, -70},
                    {75, 70},
                    {35, 70},
                    {35, -30},
                    {-35, -30},
                    {-35, 70},
                    {-75, 70}},
                   palette::mint);
        addExhibit("a circle", {400, 160}).addComponent<Collider>({.radius = 70});
        addPolygon("its box grows as it turns", {646, 160}, shapes::rectangle(150, 36),
                   palette::violet)
            .addComponent<Turntable>();
        addPolygon("a turning star", {154, 430}, shapes::star(5, 88, 38), palette::violet)
            .addComponent<Turntable>();
        addPolygon("a zigzag", {646, 430},
                   {{-80, -70},
                    {80, -70},
                    {80, -38},
                    {20, -38},
                    {20, 38},
                    {80, 38},
                    {80, 75},
                    {-10, 75},
                    {-10, -10},
                    {-80, -10}},
                   palette::mint);

        GameObject& snowman = addExhibit("three hit areas", {400, 430});
        snowman.addComponent<Collider>({.radius = 40, .offset = {0, 45}});
        snowman.addComponent<Collider>({.radius = 28, .offset = {0, -18}});
        snowman.addComponent<Collider>({.radius = 18, .offset = {0, -60}});
    }

    GameObject& addExhibit(const char* caption, Vector2 position) {
        GameObject& exhibit = instantiate(position);
        exhibit.name = caption;
        exhibits_.push_back(&exhibit);
        return exhibit;
    }

    GameObject& addPolygon(const char* caption, Vector2 position, std::vector<Vector2> points,
                           Color color) {
        GameObject& exhibit = addExhibit(caption, position);
        exhibit.addComponent<Polygon>({.points = std::move(points), .fill = color});
        exhibit.addComponent<Collider>();
        return exhibit;
    }

    std::vector<GameObject*> exhibits_{};
};

platform::GameInfo describe() {
    return {.title = "Shape gallery",
            .summary = "Steal gems from among circles and concave shapes",
            .create = play<Gallery>()};
}

}  // namespace shape_gallery
