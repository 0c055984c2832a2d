#include <limits>
#include <numbers>

#include "fixture.hpp"
#include "platform/recording_canvas.hpp"

namespace platform_tests {

TEST_CASE("a colour may be written as a name or in hex or as rgb", "[canvas]") {
    for (const char* css : {"skyblue", "SkyBlue", "#87ceeb", "#87CEEBff", "rgb(135, 206, 235)",
                            "rgb(135 206 235 / 100%)"}) {
        CHECK(Color(css) == Color(135, 206, 235));
    }
    CHECK(Color("#f008") == Color(255, 0, 0, 136));
    CHECK(Color("rgba(300, -4, 50%, 0.5)") == Color(255, 0, 128, 128));
    CHECK(Color("transparent").alpha == 0);
}

TEST_CASE("text that is no colour is quoted in the error", "[canvas]") {
    for (const std::string css : {"skyblu", "#12345", "#ggg", "rgb(1, 2)", "rgb(1,2,3,4,5)", ""}) {
        CHECK(contains(errorFrom([&] { static_cast<void>(Color(css.c_str())); }),
                       "'" + css + "' is not a colour"));
    }
}

TEST_CASE("a later transform applies inside an earlier one until it is restored", "[canvas]") {
    RecordingCanvas canvas;
    canvas.save();
    canvas.translate(100, 50);
    canvas.rotate(std::numbers::pi_v<float> / 2);
    canvas.scale(2, 3);
    canvas.setAlpha(0.5F);
    canvas.fillRect(10, 1, 5, 5);
    canvas.restore();
    canvas.restore();
    canvas.fillRect(10, 1, 5, 5);

    CHECK(canvas.marks().at(0).points[0].x == Approx(97));
    CHECK(canvas.marks().at(0).points[0].y == Approx(70));
    CHECK(canvas.marks().at(0).color.alpha == 128);
    CHECK(canvas.marks().at(1).points[0] == Point{10, 1});
    CHECK(canvas.marks().at(1).color == white);
}

TEST_CASE("clips nest by narrowing", "[canvas]") {
    RecordingCanvas canvas;
    canvas.clipRect(10, 20, 100, 100);
    canvas.clipRect(50, 0, 500, 70);
    canvas.clear(red);
    CHECK(canvas.marks().at(0).clipMin == Point{50, 20});
    CHECK(canvas.marks().at(0).clipMax == Point{110, 70});
}

TEST_CASE("each line of text is aligned by itself and the block by its baseline", "[canvas]") {
    RecordingCanvas canvas;
    canvas.setFontSize(20);
    canvas.setTextAlign(TextAlign::Right);
    canvas.setTextBaseline(TextBaseline::Bottom);
    canvas.fillText("café\r\nno", 200, 100);

    REQUIRE(canvas.marks().size() == 2);
    CHECK(canvas.marks()[0].points[0].x == Approx(200 - 4 * 12));
    CHECK(canvas.marks()[0].points[0].y == Approx(55));
    CHECK(canvas.marks()[1].points[0].x == Approx(200 - 2 * 12));
    CHECK(canvas.marks()[1].points[2].y == Approx(100));
}

TEST_CASE("a shape with a coordinate that is not a number is skipped", "[canvas]") {
    RecordingCanvas canvas;
    for (const float bad :
         {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
        canvas.beginPath();
        addPolygon(canvas, {{0, 0}, {10, 0}, {bad, 10}});
        canvas.fill();
        canvas.stroke();
        canvas.fillText("text", 0, bad);
        canvas.drawImage(borderedTile(), tileMiddle, {0, 0, bad, 5});
    }
    canvas.fillRect(0, 0, 1, 1);
    CHECK(canvas.marks().size() == 1);
}

}  // namespace platform_tests
