#include <numbers>

#include "fixture.hpp"
#include "platform/files.hpp"
#include "platform/image_file.hpp"

namespace platform_tests {

TEST_CASE("a tile shows only its own pixels at any zoom and stays crisp", "[images]") {
    const Image tile = borderedTile();
    for (const float zoom : {0.6F, 1.0F, 1.5F, 2.37F, 7.0F, 19.99F}) {
        const Image picture = pictureOf([&](Canvas& canvas) {
            canvas.translate(3.3F, 5.5F);
            canvas.drawImage(tile, tileMiddle, {0, 0, 2 * zoom, 2 * zoom});
        });
        INFO("zoom " << zoom);
        CHECK(countPixels(picture, [](Color pixel) { return pixel != black; }) > 0);
        CHECK(countPixels(picture, [](Color pixel) {
                  return pixel != black && pixel != red && pixel != green && pixel != blue &&
                         pixel != white;
              }) == 0);
    }
}

TEST_CASE("a floor of tiles has no seams or stray pixels at any zoom or angle", "[images]") {
    const Image tile = borderedTile();
    for (const auto& [zoom, angle] : {std::pair{5.5F, 0.0F}, {7.31F, 0.0F}, {9.13F, 0.4F}}) {
        const Affine view = {zoom, 0, 0, zoom, 32.25F, 31.5F};
        const float turn = angle;
        const Image picture = pictureOf([&](Canvas& canvas) {
            canvas.transform(view.a, view.b, view.c, view.d, view.e, view.f);
            canvas.rotate(turn);
            for (int row = -7; row < 7; ++row) {
                for (int column = -7; column < 7; ++column) {
                    canvas.drawImage(tile, {3, 2, 1, 1},
                                     {static_cast<float>(column), static_cast<float>(row), 1, 1});
                }
            }
        });
        CHECK(countPixels(picture, [](Color pixel) { return pixel != green; }) == 0);
    }
}

TEST_CASE("an image can be mirrored and turned", "[images]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.translate(10, 10);
        canvas.save();
        canvas.scale(-1, 1);
        canvas.drawImage(borderedTile(), tileMiddle, {0, 0, 2, 2});
        canvas.restore();
        canvas.rotate(-std::numbers::pi_v<float> / 2);
        canvas.drawImage(borderedTile(), tileMiddle, {0, 0, 2, 2});
    });
    CHECK(pixelAt(picture, 8, 10) == green);
    CHECK(pixelAt(picture, 9, 11) == blue);
    CHECK(pixelAt(picture, 10, 8) == green);
    CHECK(pixelAt(picture, 11, 9) == blue);
}

TEST_CASE("an image takes its tint and the alpha of the canvas once", "[images]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.setAlpha(0.5F);
        canvas.drawImage(borderedTile(), tileMiddle, {0, 0, 2, 2}, {255, 100, 0});
    });
    CHECK(pixelAt(picture, 1, 1) == Color(128, 50, 0));
}

TEST_CASE("the part of a source that lies outside its image is left empty", "[images]") {
    const Image picture = pictureOf([](Canvas& canvas) {
        canvas.drawImage(borderedTile(), {4, -2, 4, 4}, {0, 0, 8, 8});
        canvas.drawImage(borderedTile(), {7, 0, 4, 4}, {20, 20, 8, 8});
    });
    CHECK(litArea(picture) == 16);
    CHECK(pixelAt(picture, 0, 4) == magenta);
}

TEST_CASE("draws from one image share a batch and those off screen cost nothing", "[images]") {
    const Image tile = borderedTile();
    const DrawList& list = trianglesOf([&](Canvas& canvas) {
        for (int index = 0; index < 100; ++index) {
            canvas.drawImage(tile, tileMiddle, {static_cast<float>(index * 8), 0, 8, 8});
        }
    });
    REQUIRE(list.batches().size() == 1);
    CHECK(list.batches()[0].vertexCount == 8 * 4);
}

TEST_CASE("a picture that is saved loads again with the same pixels", "[images]") {
    const Scratch scratch;
    const Image saved("a", 2, 1, {{1, 2, 3, 4}, {250, 251, 252, 253}});
    savePng(saved, scratch.file("ünï code.png"));
    const Image loaded = loadImage(scratch.file("ünï code.png"));
    CHECK(loaded.name() == "ünï code.png");
    CHECK(loaded.data()->pixels == saved.data()->pixels);
}

TEST_CASE("a picture that cannot be read or written is named with the cause", "[images]") {
    const Scratch scratch;
    savePng(borderedTile(), scratch.file("good.png"));
    std::string png = readFile(scratch.file("good.png"), 10000);
    const auto errorOf = [&](const std::string& bytes) {
        return errorFrom([&] { loadImage(scratch.write("bad.png", bytes)); });
    };
    CHECK(contains(errorFrom([&] { loadImage(scratch.file("no.png")); }), "no.png: No such file"));
    CHECK(contains(errorOf(""), "bad.png: the file is empty"));
    CHECK(contains(errorOf("not a picture"), "bad.png: cannot read the picture"));
    CHECK(contains(errorOf(png.substr(0, 45)), "bad.png: cannot read the picture"));
    png[17] = 1;
    CHECK(contains(errorOf(png), "bad.png: the picture is 65542x6"));
    CHECK(contains(errorFrom([&] { savePng(borderedTile(), scratch.file("no/a.png")); }),
                   "no/a.png: No such file"));
}

}  // namespace platform_tests
