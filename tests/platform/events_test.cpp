#include "fixture.hpp"
#include "platform/event_names.hpp"
#include "platform/sdl/frame_pacer.hpp"
#include "platform/sdl/sdl_events.hpp"

namespace platform_tests {
namespace {

std::optional<Event> keyDown(SDL_Scancode code, Uint8 repeat = 0) {
    // As on a French keyboard, where keys do not type what their place suggests.
    return translateEvent(
        {.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = {code, SDLK_z}}});
}

}  // namespace

TEST_CASE("keys are known by their place and repeats are marked", "[events]") {
    CHECK(keyDown(SDL_SCANCODE_W).value().key == Key::W);
    CHECK_FALSE(keyDown(SDL_SCANCODE_W).value().isRepeat);
    CHECK(keyDown(SDL_SCANCODE_W, 1).value().isRepeat);
    CHECK(keyDown(SDL_SCANCODE_0).value().key == Key::Digit0);
    CHECK(keyDown(SDL_SCANCODE_KP_ENTER).value().key == Key::Enter);
    CHECK(keyDown(SDL_SCANCODE_RALT).value().key == Key::RightAlt);
    CHECK_FALSE(keyDown(SDL_SCANCODE_UNKNOWN));
}

TEST_CASE("a key that SDL also has a name for is the key of that name", "[events]") {
    int compared = 0;
    for (const std::string_view name : keyNames) {
        if (const auto event = keyDown(SDL_GetScancodeFromName(std::string(name).c_str()))) {
            CHECK(keyNames[static_cast<std::size_t>(event->key)] == name);
            ++compared;
        }
    }
    CHECK(compared > 45);
}

TEST_CASE("mouse button 2 is the middle one and the wheel ignores natural scrolling", "[events]") {
    const auto press = [](Uint8 button) {
        return translateEvent({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = 7}});
    };
    CHECK(press(1).value().mouseButton == MouseButton::Left);
    CHECK(press(2).value().mouseButton == MouseButton::Middle);
    CHECK(press(3).value().mouseButton == MouseButton::Right);
    CHECK(press(3).value().position == Point{7, 0});
    CHECK_FALSE(press(4));
    const SDL_Event wheel{
        .wheel = {.type = SDL_MOUSEWHEEL, .direction = SDL_MOUSEWHEEL_FLIPPED, .preciseY = 1.5F}};
    CHECK(translateEvent(wheel).value().amount == -1.5F);
}

TEST_CASE("a stick reaches exactly 1 each way", "[events]") {
    const auto move = [](Sint16 value) {
        return translateEvent({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                         .axis = SDL_CONTROLLER_AXIS_RIGHTY,
                                         .value = value}})
            .value();
    };
    CHECK(move(32767).amount == 1);
    CHECK(move(-32768).amount == -1);
    CHECK(move(0).gamepadAxis == GamepadAxis::RightY);
}

TEST_CASE("frames keep their rhythm and do not rush after a slow one", "[pacing]") {
    using namespace std::chrono_literals;
    const FramePacer::Clock::time_point start{1h};
    FramePacer pacer(50, start);
    CHECK(pacer.schedule(start) == start);
    CHECK(pacer.schedule(start + 3ms) == start + 20ms);
    CHECK(pacer.schedule(start + 39ms) == start + 40ms);
    CHECK(pacer.schedule(start + 500ms) == start + 500ms);
    CHECK(pacer.schedule(start + 501ms) == start + 520ms);
}

}  // namespace platform_tests
