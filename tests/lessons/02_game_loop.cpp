#include "engine/daybreak.hpp"
#include "harness/harness.hpp"

namespace lesson02 {
using namespace engine;
using namespace harness;

// A square that slides right at 120 pixels a second, and leaves the canvas in a mess.
struct Slider : GameLoop {
    float x = 0;

    void update(const Frame& frame) override { x += 120 * frame.elapsedSeconds; }
    void draw(Canvas& canvas) override {
        canvas.translate(x, 0);
        canvas.setFillColor("red");
        canvas.fillRect(-1, -1, 2, 2);
    }
};

Mover bounced(Mover mover) {
    mover.bounceInside({10, 20}, {110, 70});
    return mover;
}

TEST_CASE("vectors add part by part", "[day02][points:1][fn:Vector2::operator+]") {
    CHECK(Vector2{3, 4} + Vector2{10, -7} == near({13, -3}));
}

TEST_CASE("a difference leads from the second point to the first",
          "[day02][points:1][fn:Vector2::operator-]") {
    CHECK(Vector2{10, 4} - Vector2{3, 9} == near({7, -5}));
}

TEST_CASE("a factor stretches both parts of a vector", "[day02][points:1][fn:Vector2::operator*]") {
    CHECK(Vector2{3, -4} * 2.5F == near({7.5F, -10}));
    CHECK(Vector2::up() * -3 == near({0, 3}));
}

TEST_CASE("distance is velocity times time", "[day02][points:2][fn:Mover::move]") {
    Mover mover{.position = {5, 7}, .velocity = {100, -40}};
    mover.move(0.25F);
    CHECK(mover.position == near({30, -3}));
    CHECK(mover.velocity == near({100, -40}));
}

TEST_CASE("a mover bounces off each of the four walls",
          "[day02][points:2][fn:Mover::bounceInside]") {
    const Mover topLeft = bounced({{8, 15}, {-3, -4}});
    CHECK(topLeft.position == near({10, 20}));
    CHECK(topLeft.velocity == near({3, 4}));
    const Mover bottomRight = bounced({{115, 72}, {3, 4}});
    CHECK(bottomRight.position == near({110, 70}));
    CHECK(bottomRight.velocity == near({-3, -4}));
}

TEST_CASE("a bounce changes only the motion into the wall",
          "[day02][points:1][fn:Mover::bounceInside]") {
    const Mover right = bounced({{115, 30}, {3, 4}});
    CHECK(right.position == near({110, 30}));
    CHECK(right.velocity == near({-3, 4}));
    INFO("a mover that is inside, or only on a wall, has not hit anything yet");
    CHECK(bounced({{90, 30}, {3, -4}}).velocity == near({3, -4}));
    CHECK(bounced({{10, 70}, {-3, 4}}).velocity == near({-3, 4}));
}

TEST_CASE("a mover that is already heading back in keeps going",
          "[day02][points:1][fn:Mover::bounceInside]") {
    const Mover mover = bounced({{0, 90}, {3, -4}});
    CHECK(mover.position == near({10, 70}));
    INFO("flipping the sign here would send it out again");
    CHECK(mover.velocity == near({3, -4}));
}

TEST_CASE("a frame updates once and then draws", "[day02][points:2][fn:GameLoop::runFrame]") {
    Slider slider;
    const Picture picture = sketch([&](Canvas& canvas) { slider.runFrame({0.5F}, canvas); });
    INFO("the picture should show the model after this frame's update");
    CHECK(centerOf(picture.onlyFill("red")) == near({60, 0}));
}

TEST_CASE("a frame leaves the canvas as it found it", "[day02][points:1][fn:GameLoop::runFrame]") {
    Slider slider;
    const Picture picture = sketch([&](Canvas& canvas) {
        canvas.setFillColor("blue");
        slider.runFrame({0.5F}, canvas);
        canvas.fillRect(-1, -1, 2, 2);
    });
    CHECK(picture.fillColors() == std::vector<Color>{"red", "blue"});
    CHECK(centerOf(picture.onlyFill("blue")) == near({0, 0}));
}

}  // namespace lesson02
