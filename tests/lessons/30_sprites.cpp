#include <fstream>

#include "harness/world.hpp"
#include "platform/image_file.hpp"
#include "platform/temporary_folder.hpp"

namespace lesson30 {

using namespace engine;
using namespace harness;

Image blankImage(int width, int height) {
    return {"sheet.png", width, height,
            std::vector<Color>(static_cast<std::size_t>(width) * height)};
}

Mark markOf(const SpriteFrame& frame, Color tint = {255, 255, 255}) {
    return sketch([&](Canvas& canvas) { frame.draw(canvas, tint); }).only(Mark::Kind::Image);
}

Mark markOfSprite(const SpriteOptions& options, Vector2 position) {
    World world;
    world.scene().instantiate(position).addComponent<Sprite>(options);
    return world.nextPicture().only(Mark::Kind::Image);
}

std::vector<Vector2> cornersOf(const std::vector<SpriteFrame>& frames) {
    std::vector<Vector2> corners;
    corners.reserve(frames.size());
    for (const SpriteFrame& frame : frames) {
        corners.push_back({frame.source.x, frame.source.y});
    }
    return corners;
}

// Three steps, which end at 0.25, 0.75 and 0.875 seconds. Step N's pixels begin at x = N.
Animation unevenAnimation() {
    const Image image = blankImage(3, 1);
    return Animation({{{image, {0, 0, 1, 1}}, 0.25F},
                      {{image, {1, 0, 1, 1}}, 0.5F},
                      {{image, {2, 0, 1, 1}}, 0.125F}});
}

// An object that writes its name, so that a picture's texts are the order of drawing.
GameObject& addLabel(World& world, const std::string& name, int zOrder, const char* layer = "") {
    GameObject& object = world.scene().instantiate();
    object.zOrder = zOrder;
    object.layer = layer;
    object.addComponent<Text>({.text = name});
    return object;
}

TEST_CASE("a sheet is cut into cells row by row", "[day30][points:2][fn:sliceSheet]") {
    const Image sheet = blankImage(48, 20);
    const std::vector<SpriteFrame> frames = sliceSheet(sheet, {.cell = {16, 10}});
    INFO("a 48 by 20 sheet holds exactly two rows of three 16 by 10 cells");
    checkPoints(cornersOf(frames), {{0, 0}, {16, 0}, {32, 0}, {0, 10}, {16, 10}, {32, 10}});
    CHECK(frames[4].image == sheet);
    CHECK(frames[4].source == Rectangle{16, 10, 16, 10});
    CHECK(frames[4].size == near({16, 10}));
}

TEST_CASE("margin and spacing are skipped and so are cells that do not fit",
          "[day30][points:1][fn:sliceSheet]") {
    INFO("cells of 7 by 5, after a margin of 3, with 2 between; a third would end 1 too far");
    checkPoints(
        cornersOf(sliceSheet(blankImage(27, 21), {.cell = {7, 5}, .margin = 3, .spacing = 2})),
        {{3, 3}, {12, 3}, {3, 10}, {12, 10}});
}

TEST_CASE("a layout that makes no sense is refused", "[day30][points:1][fn:sliceSheet]") {
    const Image sheet = blankImage(2, 3);
    INFO("cells of 1 by 1 are the smallest allowed; margin and spacing may be 0 but no less");
    CHECK(sliceSheet(sheet, {.cell = {1, 1}}).size() == 6);
    CHECK_THROWS_AS(sliceSheet(sheet, {.cell = {0.75F, 1}}), std::invalid_argument);
    CHECK_THROWS_AS(sliceSheet(sheet, {.cell = {1, 0.75F}}), std::invalid_argument);
    CHECK_THROWS_AS(sliceSheet(sheet, {.cell = {1, 1}, .margin = -0.25F}), std::invalid_argument);
    CHECK_THROWS_AS(sliceSheet(sheet, {.cell = {1, 1}, .spacing = -0.25F}), std::invalid_argument);
}

TEST_CASE("a frame is drawn with its pivot at the origin",
          "[day30][points:2][fn:SpriteFrame::draw]") {
    const Image image = blankImage(64, 32);
    const Mark mark =
        markOf({.image = image, .source = {5, 7, 20, 12}, .pivot = {0.25F, 1}}, "gold");
    INFO("a quarter of its width of 20 lies left of the pivot, and all its height of 12 above");
    checkPoints(mark.points, {{-5, -12}, {15, -12}, {15, 0}, {-5, 0}});
    CHECK(mark.image == image);
    CHECK(mark.source == Rectangle{5, 7, 20, 12});
    CHECK(mark.color == Color("gold"));
}

TEST_CASE("a trimmed frame lands where it was before trimming",
          "[day30][points:1][fn:SpriteFrame::draw]") {
    const Mark mark = markOf({.image = blankImage(64, 32),
                              .source = {2, 3, 30, 8},
                              .size = {100, 40},
                              .trimOffset = {10, 6}});
    INFO("the whole picture begins at (-50, -20), and the stored part (10, 6) further in");
    checkPoints(mark.points, {{-40, -14}, {-10, -14}, {-10, -6}, {-40, -6}});
}

TEST_CASE("a frame stored on its side is turned upright",
          "[day30][points:2][fn:SpriteFrame::draw]") {
    const Mark mark = markOf({.image = blankImage(64, 32),
                              .source = {2, 3, 8, 30},
                              .size = {100, 40},
                              .trimOffset = {10, 6},
                              .isRotated = true},
                             "gold");
    INFO("it is 30 wide and 8 tall once upright, and the stored top left is then the bottom left");
    checkPoints(mark.points, {{-40, -6}, {-40, -14}, {-10, -14}, {-10, -6}});
    CHECK(mark.source == Rectangle{2, 3, 8, 30});
    CHECK(mark.color == Color("gold"));
}

TEST_CASE("a sprite shows its frame at its object with its tint",
          "[day30][points:1][fn:Sprite::draw]") {
    const Mark mark = markOfSprite({.frame = {blankImage(8, 6)}, .tint = "#10203040"}, {100, 50});
    checkPoints(mark.points, {{96, 47}, {104, 47}, {104, 53}, {96, 53}});
    CHECK(mark.color == Color("#10203040"));
}

TEST_CASE("a flip mirrors the trimmed border as well as the pixels",
          "[day30][points:2][fn:Sprite::draw]") {
    const SpriteFrame frame{.image = blankImage(30, 8), .size = {100, 40}, .trimOffset = {10, 6}};
    INFO("a frame 100 wide, trimmed to 10..40 and flipped, is drawn at 60..90, right to left");
    checkPoints(markOfSprite({.frame = frame, .flipX = true}, {50, 20}).points,
                {{90, 6}, {60, 6}, {60, 14}, {90, 14}});
    checkPoints(markOfSprite({.frame = frame, .flipY = true}, {50, 20}).points,
                {{10, 34}, {40, 34}, {40, 26}, {10, 26}});
}

TEST_CASE("each step of an animation shows for its own time",
          "[day30][points:2][fn:Animation::stepAt]") {
    const Animation animation = unevenAnimation();
    INFO("the steps end at 0.25, 0.75 and 0.875 seconds; that instant belongs to the next step");
    for (const bool loops : {true, false}) {
        CHECK(animation.stepAt(0, loops) == 0);
        CHECK(animation.stepAt(0.24, loops) == 0);
        CHECK(animation.stepAt(0.25, loops) == 1);
        CHECK(animation.stepAt(0.74, loops) == 1);
        CHECK(animation.stepAt(0.75, loops) == 2);
        CHECK(animation.stepAt(0.87, loops) == 2);
    }
}

TEST_CASE("past its ends an animation repeats or stays put",
          "[day30][points:2][fn:Animation::stepAt]") {
    const Animation animation = unevenAnimation();
    INFO("one loop takes 0.875 seconds, so 875.3 is 0.3 into a loop, and -0.1 is 0.775");
    CHECK(animation.stepAt(0.875, true) == 0);
    CHECK(animation.stepAt(875.3, true) == 1);
    CHECK(animation.stepAt(-0.1, true) == 2);
    CHECK(animation.stepAt(0.875, false) == 2);
    CHECK(animation.stepAt(875.3, false) == 2);
    CHECK(animation.stepAt(-0.1, false) == 0);
}

TEST_CASE("an animator follows game time at any frame rate",
          "[day30][points:1][fn:Animation::stepAt]") {
    for (const float fps : {20.0F, 144.0F}) {
        World world({.fps = fps});
        Sprite& sprite = world.spawn<Sprite>();
        auto& animator = sprite.gameObject().addComponent<Animator>({unevenAnimation(), false, 2});
        world.wait(0.25F);
        INFO("at double speed, a quarter of a second is in the middle step");
        CHECK(sprite.frame.source.x == 1);

        world.context().time.timeScale = 0;
        animator.play(animator.animation, false);
        world.wait(0.5F);
        CHECK(sprite.frame.source.x == 1);
        CHECK_FALSE(animator.isFinished());

        world.context().time.timeScale = 1;
        world.wait(0.5F);
        CHECK(sprite.frame.source.x == 2);
        CHECK(animator.isFinished());

        animator.play(unevenAnimation());
        world.step();
        CHECK(sprite.frame.source.x == 0);
    }
}

TEST_CASE("within a layer a higher z-order is in front",
          "[day30][points:2][fn:DrawOrder::sortByZ]") {
    World world;
    addLabel(world, "tree", 5);
    GameObject& hero = addLabel(world, "hero", 2);
    addLabel(world, "shadow", -1).setParent(&hero);
    addLabel(world, "grass", 0);
    addLabel(world, "sky", 99, "background");
    addLabel(world, "cursor", 1, "ui");
    addLabel(world, "panel", -99, "ui");
    INFO("layers come first, and a child's z-order is added to its parent's");
    CHECK(world.nextPicture().texts() ==
          Log{"sky", "grass", "shadow", "hero", "tree", "panel", "cursor"});
    hero.zOrder = 7;
    CHECK(world.nextPicture().texts() ==
          Log{"sky", "grass", "tree", "shadow", "hero", "panel", "cursor"});
}

TEST_CASE("objects of equal z-order stay oldest first",
          "[day30][points:1][fn:DrawOrder::sortByZ]") {
    World world;
    // Freed memory is handed out again in another order, so addresses cannot stand in for ages.
    for (int index = 0; index < 40; ++index) {
        addLabel(world, "gone", 0).destroy();
    }
    world.step();
    Log behind;
    Log inFront;
    for (int index = 0; index < 40; ++index) {
        const bool isInFront = index % 3 == 0;
        addLabel(world, std::to_string(index), isInFront ? 1 : 0);
        (isInFront ? inFront : behind).push_back(std::to_string(index));
    }
    behind.insert(behind.end(), inFront.begin(), inFront.end());
    INFO("std::sort may shuffle equal items, which would make them flicker");
    CHECK(world.nextPicture().texts() == behind);
}

TEST_CASE("an atlas gives its frames and animations by name", "[day30]") {
    const platform::TemporaryFolder folder;
    platform::savePng(blankImage(32, 16), folder.path() / "a.png");
    std::ofstream(folder.path() / "a.json") << R"({"frames": {
        "one": {"frame": {"x": 1, "y": 2, "w": 9, "h": 4}, "rotated": true, "duration": 250,
                "spriteSourceSize": {"x": 3, "y": 5, "w": 9, "h": 4}, "trimmed": true,
                "sourceSize": {"w": 20, "h": 10}, "pivot": {"x": 0.25, "y": 1}},
        "two": {"frame": {"x": 16, "y": 0, "w": 8, "h": 8}}},
        "animations": {"walk": ["two", "one"]}, "meta": {"image": "a.png"}})";
    const Atlas atlas(folder.path() / "a.json");

    const SpriteFrame& frame = atlas.frame("one");
    CHECK(frame.source == Rectangle{1, 2, 4, 9});
    CHECK(frame.isRotated);
    CHECK(frame.image.width() == 32);
    checkPoints(std::vector{frame.size, frame.trimOffset, frame.pivot},
                {{20, 10}, {3, 5}, {0.25F, 1}});
    CHECK(atlas.animation("walk").duration() == about(Atlas::defaultFrameSeconds + 0.25));
    CHECK(atlas.animation("walk").steps().at(0).frame.source.x == 16);
    CHECK(mentions(errorFrom([&] { atlas.frame("three"); }), "one, two"));
}

TEST_CASE("an animation that could not play is refused", "[day30]") {
    const std::vector<SpriteFrame> frames(2);
    CHECK(Animation(frames, 8).duration() == about(0.25));
    CHECK_THROWS_AS(Animation(frames, 0), std::invalid_argument);
    CHECK_THROWS_AS(Animation(frames, -8), std::invalid_argument);
    CHECK_THROWS_AS(Animation({}, 8), std::invalid_argument);
    World world;
    world.spawn<Animator>(AnimatorOptions{unevenAnimation()});
    CHECK(mentions(errorFrom([&] { world.step(); }), "no Sprite"));
}

TEST_CASE("another animation plays from its beginning", "[day30]") {
    World world({.fps = 10});
    Sprite& sprite = world.spawn<Sprite>();
    const Animation first = unevenAnimation();
    auto& animator = sprite.gameObject().addComponent<Animator>({first, false});
    world.wait(2);
    const std::vector<SpriteFrame> backwards{first.steps()[1].frame, first.steps()[0].frame};
    animator.play(Animation(backwards, 1.5F));
    world.step();
    CHECK(sprite.frame.source.x == 1);
    world.wait(0.9F);
    CHECK(sprite.frame.source.x == 0);
    world.wait(0.6F);
    CHECK(sprite.frame.source.x == 1);
}

}  // namespace lesson30
