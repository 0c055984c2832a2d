#include <utility>
#include <vector>

#include "axis_view.hpp"
#include "handle.hpp"

namespace sat_visualiser {

class Table : public Scene {
public:
    void start() override {
        GameObject& view = instantiate();
        Polygon& fixed = addShape({360, 335}, shapes::rectangle(120, 100), palette::sky);
        Polygon& held = addShape({475, 260}, shapes::triangle(62), palette::sun);
        held.gameObject().addComponent<Handle>();
        view.addComponent<AxisView>(fixed, held);
    }

private:
    Polygon& addShape(Vector2 position, std::vector<Vector2> points, Color color) {
        GameObject& object = instantiate(position);
        auto& polygon = object.addComponent<Polygon>(
            {.points = std::move(points), .fill = color, .stroke = palette::night, .lineWidth = 1});
        object.addComponent<Collider>();
        return polygon;
    }
};

platform::GameInfo describe() {
    return {.title = "Separating axes",
            .summary = "See each axis, each shadow, and the gap",
            .create = play<Table>({.letterbox = Vector2{800, 600}})};
}

}  // namespace sat_visualiser
