#include "fixture.hpp"

namespace platform_tests {
namespace {

// The box around every pixel that is more than faintly lit.
PixelBox inkOf(const Image& picture) {
    PixelBox box{picture.width(), picture.height(), 0, 0};
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (pixelAt(picture, x, y).red > 64) {
                box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
                       std::max(box.bottom, y + 1)};
            }
        }
    }
    return box;
}

float widthOf(std::string_view text) {
    float width = 0;
    trianglesOf([&](Canvas& canvas) { width = canvas.measureText(text).width; });
    return width;
}

}  // namespace

TEST_CASE("text stands on its baseline and is centred on its anchor", "[text]") {
    const PixelBox ink = inkOf(pictureOf([](Canvas& canvas) {
        canvas.setFontSize(20);
        canvas.setTextAlign(TextAlign::Center);
        canvas.fillText("HIH", 32, 40);
    }));
    CHECK(ink.bottom == 40);
    CHECK(ink.top == Approx(40 - 14.6).margin(1));
    CHECK(ink.left + ink.right == Approx(64).margin(1));
}

TEST_CASE("accents and tails are not cut off", "[text]") {
    const PixelBox ink = inkOf(pictureOf([](Canvas& canvas) {
        canvas.setFontSize(40);
        canvas.fillText("jẲ", 10, 48);
    }));
    CHECK(ink.top < 48 - 40);  // the accents rise more than one font size
    CHECK(ink.bottom == Approx(48 + 8.3).margin(1));
    CHECK(ink.left <= 10);
}

TEST_CASE("small text stays sharp when zoomed or on a high-DPI screen", "[text]") {
    for (const float pixelsPerUnit : {1.0F, 2.0F}) {
        const Image picture = pictureOf(
            [](Canvas& canvas) {
                canvas.scale(20, 20);
                canvas.setFontSize(4);
                canvas.fillText("I", 1, 3);
            },
            pixelsPerUnit);
        const PixelBox ink = inkOf(picture);
        const int blurred =
            countPixels(picture, [](Color pixel) { return pixel.red > 32 && pixel.red < 224; });
        CHECK(ink.bottom - ink.top > 50 * pixelsPerUnit);
        CHECK(blurred < 3 * (ink.bottom - ink.top));
    }
}

TEST_CASE("empty or invisible text draws nothing", "[text]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.fillText("", 5, 20);
        canvas.fillText(" \t\u200b\n", 5, 20);
        canvas.setFillColor({255, 255, 255, 0});
        canvas.fillText("hidden", 5, 20);
    });
    CHECK(litArea(picture) == 0);
}

TEST_CASE("text is measured with kerning and bad bytes count as one sign each", "[text]") {
    CHECK(widthOf("AV") < widthOf("A") + widthOf("V") - 0.5F);
    CHECK(widthOf("\xFF\xC3") == widthOf("\uFFFD\uFFFD"));
    CHECK(widthOf("é") == widthOf("e"));
}

TEST_CASE("text survives its cache filling up in mid-frame", "[text]") {
    const Drawing word = [](Canvas& canvas) { canvas.fillText("Kept", 5, 20); };
    const Image before = pictureOf(word);
    const Image after = pictureOf([&](Canvas& canvas) {
        word(canvas);
        canvas.setFontSize(1024);
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            canvas.fillText({&letter, 1}, 200, 0);
        }
    });
    CHECK(litArea(before) > 20);
    CHECK(litArea(after) == Approx(litArea(before)).epsilon(0.001));
    CHECK(litArea(pictureOf(word)) == Approx(litArea(before)).epsilon(0.001));
}

}  // namespace platform_tests
