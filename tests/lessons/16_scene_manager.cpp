#include "harness/world.hpp"

namespace lesson16 {
using namespace engine;
using namespace harness;

const Matrix skewed{.xAxis = {2, 3}, .yAxis = {-5, 7}, .origin = {11, -13}};

struct Room : Scene {
    explicit Room(std::string label) : title(std::move(label)) {}
    void start() override { instantiate().addComponent<Text>({.text = title}); }
    std::string title;
};

struct Farewell : Component {
    explicit Farewell(std::function<void()> lastWords) : action(std::move(lastWords)) {}
    void onDestroy() override { action(); }
    std::function<void()> action;
};

TEST_CASE("a matrix takes a point along its axes from its origin",
          "[day16][points:1][fn:Matrix::apply]") {
    CHECK(skewed.apply({0, 0}) == near({11, -13}));
    CHECK(skewed.apply({10, 100}) == near({-469, 717}));
}

TEST_CASE("a product applies the right-hand matrix first",
          "[day16][points:2][fn:Matrix::operator*]") {
    const Matrix product = skewed * Matrix{.xAxis = {1, 2}, .yAxis = {3, -4}, .origin = {5, 6}};
    CHECK(product.xAxis == near({-8, 17}));
    CHECK(product.yAxis == near({26, -19}));
    CHECK(product.origin == near({-9, 44}));
}

TEST_CASE("an inverse leads back", "[day16][points:2][fn:Matrix::inverse]") {
    const Matrix mirror{.xAxis = {-0.001F, 0}, .yAxis = {0, 0.001F}};
    for (const Matrix& matrix : {skewed, mirror, Matrix{.origin = {4, 5}}}) {
        REQUIRE(matrix.inverse().has_value());
        const Matrix back = matrix.inverse().value_or(Matrix{});
        CHECK(back.apply(matrix.apply({17, -23})) == near({17, -23}));
    }
    INFO("a matrix that flattens the plane into a line has no way back");
    CHECK_FALSE(Matrix{.xAxis = {1, 2}, .yAxis = {2, 4}}.inverse().has_value());
}

TEST_CASE("a transform's matrix does what the transform does",
          "[day16][points:1][fn:Transform::matrix]") {
    const Transform transform{.position = {30, -8}, .rotation = 0.7F, .scale = {3, -2}};
    for (const Vector2 point : {Vector2{0, 0}, Vector2{5, 0}, Vector2{2, 9}}) {
        CHECK(transform.matrix().apply(point) == near(transform.apply(point)));
    }
}

TEST_CASE("the mouse maps into a zoomed world", "[day16][points:1][fn:View::matrix]") {
    World world;
    world.scene().instantiate({1000, 70}).addComponent<Camera>({.zoom = 2});
    world.play("move 500 300");
    CHECK(world.scene().screenToWorld(world.context().input.mousePosition()) == near({1050, 70}));
}

TEST_CASE("worldToScreen says where a thing is drawn", "[day16][points:2][fn:View::matrix]") {
    World world;
    world.spawn<Camera>(CameraOptions{.zoom = 1.5F}).transform() = {{120, -40}, 0.6F};
    world.scene().instantiate({150, 20}).addComponent<Polygon>({.points = shapes::rectangle(2, 2)});
    const Mark drawn = world.nextPicture().only(Mark::Kind::Fill);
    const Vector2 onScreen = world.scene().worldToScreen({150, 20});
    CHECK(centerOf(drawn) == near(onScreen));
    CHECK(world.scene().screenToWorld(onScreen) == near({150, 20}));
}

TEST_CASE("a scene change waits for the next frame",
          "[day16][points:2][fn:SceneManager::switchScene]") {
    World world;
    Probe& door = world.spawn<Probe>();
    door.gameObject().addComponent<Text>({.text = "hall"});
    door.whenUpdated = [&] {
        door.scenes().load<Room>("cellar");
        door.scenes().load<Room>("attic");
    };
    CHECK(world.nextPicture().texts() == Log{"hall"});
    CHECK(world.nextPicture().texts() == Log{"attic"});
    INFO("the new scene should be loaded once, not on every frame");
    const Ref<Probe> resident = world.spawn<Probe>();
    world.step(2);
    CHECK(resident);
}

TEST_CASE("leaving a scene runs every onDestroy",
          "[day16][points:2][fn:Scene::close][fn:SceneManager::switchScene]") {
    World world;
    int farewells = 0;
    for (int count = 0; count < 3; ++count) {
        world.spawn<Farewell>([&] {
            ++farewells;
            world.scene().instantiate();
        });
    }
    world.step();
    world.context().scenes.load<Room>("attic");
    world.step();
    CHECK(farewells == 3);
    CHECK(world.scene().objectCount() == 1);
}

TEST_CASE("a scene asked for while another closes comes a frame later",
          "[day16][points:1][fn:SceneManager::switchScene]") {
    World world;
    world.spawn<Farewell>([&] { world.context().scenes.load<Room>("cellar"); });
    world.step();
    world.context().scenes.load<Room>("attic");
    CHECK(world.nextPicture().texts() == Log{"attic"});
    CHECK(world.nextPicture().texts() == Log{"cellar"});
}

}  // namespace lesson16
