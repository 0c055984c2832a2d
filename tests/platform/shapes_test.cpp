#include <cmath>
#include <limits>
#include <numbers>
#include <random>

#include "fixture.hpp"

namespace platform_tests {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr Color halfWhite{255, 255, 255, 128};

Image filled(const std::vector<Point>& points, Color color = white) {
    return pictureOf([&](Canvas& canvas) {
        canvas.setFillColor(color);
        addPolygon(canvas, points);
        canvas.fill();
    });
}

int windingAround(Point point, const std::vector<Point>& outline) {
    int winding = 0;
    Point from = outline.back();
    for (const Point to : outline) {
        const bool spans = (from.y <= point.y) != (to.y <= point.y);
        if (spans && from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y) > point.x) {
            winding += to.y > from.y ? 1 : -1;
        }
        from = to;
    }
    return winding;
}

bool isPaintedTwice(Color pixel) {
    return pixel.red > halfWhite.alpha;
}

}  // namespace

TEST_CASE("a concave shape is filled without its notch", "[shapes]") {
    const Image picture = filled({{10, 10}, {30, 30}, {50, 10}, {50, 50}, {10, 50}});
    CHECK(pixelAt(picture, 30, 15) == black);
    CHECK(litArea(picture) == Approx(1200).epsilon(0.01));
}

TEST_CASE("a corner given twice does not hide a notch", "[shapes]") {
    const Image picture = filled({{10, 10}, {30, 30}, {30, 30}, {50, 10}, {50, 50}, {10, 50}});
    CHECK(litArea(picture) == Approx(1200).epsilon(0.01));
}

TEST_CASE("any outline is filled once wherever it winds round", "[shapes]") {
    std::mt19937 random(7);
    for (std::size_t trial = 0; trial < 24; ++trial) {
        std::vector<Point> outline(3 + trial / 3);
        for (Point& point : outline) {
            point = {static_cast<float>(random() % 80) - 8, static_cast<float>(random() % 80) - 8};
        }
        const Image picture = filled(outline, halfWhite);
        int wrong = 0;
        for (int index = 0; index < 64 * 64; index += 3) {
            const Color pixel = pixelAt(picture, index % 64, index / 64);
            // One of the places at which the pixel was sampled.
            const Point place{static_cast<float>(index % 64) + 7.0F / 16,
                              std::floor(static_cast<float>(index) / 64) + 9.0F / 16};
            wrong += pixel.red == (windingAround(place, outline) != 0 ? 0 : 128) ? 1 : 0;
        }
        INFO("trial " << trial);
        CHECK(wrong == 0);
        CHECK(countPixels(picture, isPaintedTwice) == 0);
    }
}

TEST_CASE("a part that runs the other way cuts a hole", "[shapes]") {
    const Image ring = pictureOf([](Canvas& canvas) {
        canvas.arc(32, 32, 30, 0, fullTurn);
        canvas.moveTo(42, 32);
        canvas.arc(32, 32, 10, fullTurn, 0, true);
        canvas.fill();
    });
    CHECK(pixelAt(ring, 32, 32) == black);
    CHECK(litArea(ring) == Approx(std::numbers::pi * (900 - 100)).epsilon(0.01));
}

TEST_CASE("edges are smooth and are not moved to whole pixels", "[shapes]") {
    const Image picture = pictureOf([](Canvas& canvas) { canvas.fillRect(10.25F, 10, 5.25F, 5); });
    CHECK(pixelAt(picture, 10, 12).red == 191);
    CHECK(pixelAt(picture, 12, 12).red == 255);
    CHECK(pixelAt(picture, 15, 12).red == 128);
}

TEST_CASE("shapes that share an edge leave no seam", "[shapes]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.rotate(0.3F);
        canvas.fillRect(-100, -100, 130.4F, 300);
        canvas.fillRect(30.4F, -100, 100, 300);
    });
    CHECK(litArea(picture) == 64 * 64);
}

TEST_CASE("a see-through outline has pointed corners that are no darker than its sides",
          "[shapes]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.setStrokeColor(halfWhite);
        canvas.setLineWidth(6);
        canvas.strokeRect(10, 10, 40, 30);
    });
    CHECK(countPixels(picture, [](Color pixel) { return pixel.red == 128; }) == 46 * 36 - 34 * 24);
    CHECK(countPixels(picture, isPaintedTwice) == 0);
}

TEST_CASE("a line that doubles back grows no spike", "[shapes]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.setLineWidth(4);
        canvas.moveTo(0, 30);
        canvas.lineTo(30, 31);
        canvas.lineTo(0, 32);
        canvas.stroke();
    });
    CHECK(pixelAt(picture, 28, 31) == white);
    CHECK(pixelAt(picture, 33, 31) == black);
}

TEST_CASE("a line thinner than a pixel is faint and unbroken", "[shapes]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.setLineWidth(0.1F);
        addPolygon(canvas, {{0, 10.5F}, {64, 10.5F}});
        canvas.stroke();
    });
    CHECK(countPixels(picture, [](Color pixel) { return pixel.red > 0 && pixel.red < 64; }) == 64);
}

TEST_CASE("clearing keeps inside the clip", "[shapes]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.clear(blue);
        canvas.clipRect(8, 8, 10, 20);
        canvas.clear(white);
        canvas.clipRect(40, 40, 5, 5);
        canvas.clear(white);
    });
    CHECK(litArea(picture) == 200);
    CHECK(pixelAt(picture, 0, 0) == blue);
}

TEST_CASE("on a high-DPI screen a unit covers several pixels", "[shapes]") {
    const Image picture = pictureOf(
        [](Canvas& canvas) {
            canvas.clipRect(0, 0, 20, 64);
            canvas.fillRect(10, 10, 30, 5);
        },
        2);
    CHECK(picture.width() == 128);
    CHECK(litArea(picture) == 20 * 10);
}

TEST_CASE("many squares at once look as they do one by one", "[shapes]") {
    const std::vector<Square> squares{
        {{10, 5}, 8, red}, {{14, 8}, 5, halfWhite}, {{900, 0}, 5, red}};
    const auto turn = [](Canvas& canvas) {
        canvas.rotate(0.5F);
        canvas.scale(2, 1.5F);
        canvas.setAlpha(0.8F);
    };
    const Image together = pictureOf([&](Canvas& canvas) {
        turn(canvas);
        canvas.fillSquares(squares);
    });
    const Image apart = pictureOf([&](Canvas& canvas) {
        turn(canvas);
        for (const auto& [center, side, color] : squares) {
            canvas.setFillColor(color);
            canvas.fillRect(center.x - side / 2, center.y - side / 2, side, side);
        }
    });
    CHECK(litArea(together) > 100);
    CHECK((together.data()->pixels == apart.data()->pixels));
}

TEST_CASE("absurd numbers never stop a frame", "[shapes]") {
    using Limits = std::numeric_limits<float>;
    for (const float number :
         {0.0F, 1e-30F, 1e9F, -1e30F, Limits::max(), Limits::infinity(), Limits::quiet_NaN()}) {
        const Image picture = pictureOf([number](Canvas& canvas) {
            canvas.fill();
            addPolygon(canvas, {{5, 5}, {number, -number}, {20, 30}, {-number, 9}, {9, number}});
            canvas.arc(5, 5, number, 0, number);
            canvas.bezierCurveTo(number, 0, 0, number, 5, 5);
            canvas.fill();
            canvas.stroke();
            canvas.setLineWidth(number);
            canvas.strokeRect(5, 5, 20, 20);
            canvas.drawImage(borderedTile(), {number, 0, 2, number}, {0, 0, 9, 9});
            canvas.save();
            canvas.scale(number, number);
            canvas.fillText("I", 0, 0);
            canvas.drawImage(borderedTile(), tileMiddle, {0, 0, 1, 1});
            canvas.fillSquares(std::array{Square{{number, 0}, number, white}});
            canvas.clipRect(0, 0, number, 1);
            canvas.restore();
            canvas.setFillColor(green);
            canvas.fillRect(0, 0, 1, 1);
        });
        CHECK(pixelAt(picture, 0, 0) == green);
    }
}

}  // namespace platform_tests
