#include "fixture.hpp"

namespace formats_tests {
namespace {

using Indexes = std::vector<std::size_t>;

std::string atlasWith(const std::string& frame, const std::string& meta = "") {
    return R"({"frames": {"a": {"frame": )" + frame + R"(}}, "meta": {"image": "a.png")" + meta +
           "}}";
}

const std::string smallFrame = R"({"x": 1, "y": 0, "w": 8, "h": 8})";

}  // namespace

TEST_CASE("a hash of frames keeps the file's order", "[atlas]") {
    const Atlas atlas = readAtlas(example("packed.json"));
    REQUIRE(atlas.frames.size() == 2);
    CHECK(atlas.frames[0].name == "walk-b");
    CHECK(atlas.frames[1].name == "walk-a");
    CHECK(atlas.scale == 0.5F);
    CHECK(atlas.image == example("packed.png"));
    CHECK(atlas.animations.at(0).name == "walk");
    CHECK(atlas.animations.at(0).frames == Indexes{1, 0, 1});
}

TEST_CASE("a rotated and trimmed frame lies on its side in the image only", "[atlas]") {
    const AtlasFrame frame = readAtlas(example("packed.json")).frames.at(0);
    CHECK(frame.isRotated);
    CHECK(frame.region == PixelRect{2, 3, 12, 30});
    CHECK(frame.trimmed == PixelRect{10, 4, 30, 12});
    CHECK(frame.width == 100);
    CHECK(frame.height == 20);
    CHECK(frame.pivotX == 0.25F);
    CHECK(frame.pivotY == 1);
}

TEST_CASE("a plain frame is its whole picture with the pivot in the middle", "[atlas]") {
    const AtlasFrame frame = readAtlas(example("packed.json")).frames.at(1);
    CHECK(frame.region == PixelRect{20, 5, 8, 9});
    CHECK(frame.trimmed == PixelRect{0, 0, 8, 9});
    CHECK(frame.height == 9);
    CHECK(frame.pivotY == 0.5F);
}

TEST_CASE("Aseprite's tags become frames in playing order", "[atlas]") {
    const Atlas atlas = readAtlas(example("tagged.json"));
    CHECK(atlas.frames.at(1).name == "bat 1");
    CHECK(atlas.frames.at(1).seconds == 0.25F);
    REQUIRE(atlas.animations.size() == 5);
    CHECK(atlas.animations[0].frames == Indexes{1, 2, 3});
    CHECK(atlas.animations[1].frames == Indexes{3, 2, 1});
    CHECK(atlas.animations[2].frames == Indexes{0, 1, 2, 3, 2, 1});
    CHECK(atlas.animations[3].frames == Indexes{2, 1, 0, 1});
    CHECK(atlas.animations[4].frames == Indexes{2});
}

TEST_CASE("an image is looked for where it is said to be and then beside the atlas", "[atlas]") {
    CHECK(readAtlas(example("tagged.json")).image == example("bat.png"));

    const Files files;
    const std::string text =
        R"({"frames": [{"frame": )" + smallFrame + R"(}], "meta": {"image": "art/a.png"}})";
    CHECK(files.atlas(text).image == files.path("a.png"));
    files.write("art/a.png", "");
    CHECK(files.atlas(text).image == files.path("art/a.png"));
}

TEST_CASE("a broken atlas is refused with the place and the cause", "[atlas]") {
    checkAtlasRefused("", "not valid JSON");
    checkAtlasRefused("{\n\n\"frames\": }", "line 3");
    checkAtlasRefused(R"({"layers": []})", "not a TexturePacker or Aseprite atlas");
    checkAtlasRefused(atlasWith(R"({"x": 0, "y": 0, "w": 8})"), R"(frame "a": "h" is missing)");
    checkAtlasRefused(atlasWith(R"({"x": -1, "y": 0, "w": 8, "h": 8})"), "from 0 to 65536");
    checkAtlasRefused(atlasWith(smallFrame, R"(, "size": {"w": 8, "h": 8})"), "outside the image");
    checkAtlasRefused(atlasWith(smallFrame, R"(, "scale": 0)"), "must be above 0");
    checkAtlasRefused(
        atlasWith(smallFrame, R"(, "frameTags": [{"name": "t", "from": 0, "to": 1}])"),
        R"(tag "t": "to")");
    checkAtlasRefused(
        atlasWith(smallFrame, R"(, "frameTags": [{"from": 0, "to": 0, "direction": "up"}])"),
        R"(direction "up")");
}

}  // namespace formats_tests
