#include <sstream>

#include "fixture.hpp"
#include "platform/mesh/rasterizer.hpp"
#include "platform/sdl/window.hpp"
#include "virtual_screen.hpp"

namespace platform_tests {
namespace {

const Window::Options smallWindow{.title = "Title of a test", .size = {64, 64}};

// Uses everything that SDL could get wrong: blending, tints, clips, and nearest and smooth
// textures.
void drawTestCard(Canvas& canvas) {
    canvas.clear({10, 20, 30});
    canvas.setAlpha(0.5F);
    canvas.fillRect(2, 2, 30, 20);
    canvas.drawImage(borderedTile(), tileMiddle, {20, 10, 20, 20}, {255, 128, 0});
    canvas.setAlpha(1);
    canvas.fillText("Ag", 4, 50);
    canvas.clipRect(44, 30, 10, 20);
    canvas.clear(green);
    canvas.clipRect(0, 0, 1, 1);
    canvas.clear(red);
}

int pixelsUnlike(const Image& one, const Image& other) {
    int count = 0;
    for (std::size_t index = 0; index < one.data()->pixels.size(); ++index) {
        const Color a = one.data()->pixels[index];
        const Color b = other.data()->pixels.at(index);
        const int gap =
            std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
        count += gap > 3 * 40 ? 1 : 0;
    }
    return count;
}

// Does what a player would, with xdotool, to the one window on the screen.
void actOnWindow(const std::string& commands) {
    const std::string line = "xdotool search --onlyvisible --name 'Title of' " + commands;
    REQUIRE(std::system(line.c_str()) == 0);
}

void checkShowsTestCard(Window& window) {
    const DrawList& list = trianglesOf(drawTestCard);
    window.renderer().draw(list);
    const Image shown = window.renderer().readPixels();
    CHECK(pixelsUnlike(shown, rasterize(list)) < 10);
    CHECK(pixelAt(shown, 5, 5).red == Approx(133).margin(1));
}

}  // namespace

TEST_CASE("the window shows what a screenshot does on every kind of driver", "[.slow][window]") {
    using Smoothing = Renderer::Smoothing;
    const VirtualScreen screen;
    const Display display;
    REQUIRE(display.exists());
    {
        Window window(smallWindow);
        CHECK(window.renderer().smoothing() == Smoothing::Multisampling);
        checkShowsTestCard(window);
    }
    {
        // Asking for a multisampled window fails when this names a plain kind of pixel.
        const ScopedVariable plainVisual("SDL_VIDEO_X11_VISUALID", "0x21");
        Window window(smallWindow);
        CHECK(window.renderer().smoothing() == Smoothing::Supersampling);
        checkShowsTestCard(window);
    }
    const ScopedVariable software("SDL_RENDER_DRIVER", "software");
    Window window(smallWindow);
    CHECK(window.renderer().smoothing() == Smoothing::Software);
    checkShowsTestCard(window);
}

TEST_CASE("a texture goes with its image and returns after a device reset", "[.slow][window]") {
    const VirtualScreen screen;
    const Display display;
    Window window(smallWindow);
    window.renderer().upload(borderedTile());
    CHECK(window.renderer().textureCount() == 1);
    window.renderer().draw(trianglesOf([](Canvas&) {}));
    CHECK(window.renderer().textureCount() == 0);

    checkShowsTestCard(window);
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    window.takeEvents();
    CHECK(window.renderer().textureCount() == 0);
    checkShowsTestCard(window);
}

TEST_CASE("a gamepad that is plugged in later is heard", "[.slow][window]") {
    const VirtualScreen screen;
    const ScopedVariable unfocused("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    const Display display;
    Window window(smallWindow);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    window.takeEvents();
    SDL_JoystickSetVirtualButton(
        SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)),
        SDL_CONTROLLER_BUTTON_B, 1);
    CHECK(std::ranges::any_of(window.takeEvents(), [](const Event& event) {
        return event.type == Event::Type::GamepadDown && event.gamepadButton == GamepadButton::East;
    }));
}

TEST_CASE("real keys and clicks and a resize reach the game and replay", "[.slow][window]") {
    const VirtualScreen screen;
    const Scratch scratch;
    const ScopedVariable dataHome("XDG_DATA_HOME", scratch.path().c_str());
    std::ostringstream live;
    GameEntry game = diaryGame(live);
    std::unique_ptr<Game> diary;
    std::filesystem::path saves;
    // All of it happens between two frames, where polling the keyboard would miss the taps.
    const auto play = [&](Host& host, const Frame& frame, Canvas& canvas) {
        if (!diary) {
            diary = game.info.create(host);
            saves = host.saveFolder();
            actOnWindow(
                "windowfocus --sync mousemove --window %1 10 20 click --window 0 3 "
                "click --window 0 4 key --window 0 Left shift+a windowsize 200 100");
        }
        diary->runFrame(frame, canvas);
        if (canvas.size().width == 200) {
            host.quit();
        }
    };
    const std::string recording = scratch.file("run.input");
    REQUIRE(
        runProgram({"--frames", "600", "--record", recording}, {gameOf("diary", play)}).exitCode ==
        0);
    for (const char* line : {"mouse down right 10 20\n", "wheel 1\n", "press Left\nrelease Left\n",
                             "type \"A\"\n", "resize 200 100\n"}) {
        CHECK(contains(live.str(), line));
    }
    CHECK(saves == scratch.path() / "daybreak/diary/");

    std::ostringstream replayed;
    runProgram({"--headless", "--input", recording}, {diaryGame(replayed)});
    CHECK(replayed.str() == live.str());
}

TEST_CASE("a replay in a window leaves the saves of the player alone", "[.slow][window]") {
    const VirtualScreen screen;
    const Scratch scratch;
    const ScopedVariable dataHome("XDG_DATA_HOME", scratch.path().c_str());
    const auto save = [](Host& host, const Frame&, Canvas&) { host.saveFolder(); };
    CHECK(runProgram({"--frames", "3", "--input", scratch.write("a.input", "wait 1")},
                     {gameOf("saver", save)})
              .exitCode == 0);
    CHECK_FALSE(std::filesystem::exists(scratch.file("daybreak")));
}

TEST_CASE("F11 belongs to the window and a window of no size still draws", "[.slow][window]") {
    const VirtualScreen screen;
    const Display display;
    Window window({.title = "Title of nothing", .size = {0, 0}});
    CHECK(window.size() == Size{1, 1});
    window.renderer().draw(trianglesOf(drawTestCard, 0));
    window.renderer().present();

    SDL_Event f11{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_F11}}};
    SDL_PushEvent(&f11);
    CHECK(std::ranges::count(window.takeEvents(), Event::Type::KeyDown, &Event::type) == 0);

    SDL_Event close{.type = SDL_QUIT};
    SDL_PushEvent(&close);
    window.takeEvents();
    CHECK(window.isClosed());
}

}  // namespace platform_tests
