#include "menu.hpp"

#include <algorithm>

namespace menu {
namespace {

constexpr Color dusk{48, 38, 86};
constexpr Color rose{217, 80, 106};
constexpr Color gold{255, 209, 102};
constexpr Color cream{255, 244, 224};
constexpr Color mist{176, 164, 208};
constexpr Bounds grid{{32, 150}, {928, 536}};

// A label that shrinks if it would be wider than `room`.
void drawFitted(Canvas& canvas, std::string_view text, Vector2 center, float size, float room,
                Color color) {
    canvas.setFontSize(size);
    const float width = std::max(canvas.measureText(text).width, room);
    drawLabel(canvas, text, center, size * room / width, color);
}

void drawHeading(Canvas& canvas) {
    const Vector2 sun{screen.x / 2 - 160, 96};
    for (float ray = 0; ray < 7; ++ray) {
        const float angle = pi + (ray + 0.3F) * pi / 7;
        fillSlice(canvas, sun, 62, angle, angle + 0.4F * pi / 7, rose);
    }
    fillSlice(canvas, sun, 44, pi, 2 * pi, night);
    fillSlice(canvas, sun, 38, pi, 2 * pi, gold);
    canvas.setFillColor(cream);
    canvas.setFontSize(62);
    canvas.fillText("Daybreak", sun.x + 84, sun.y);
}

}  // namespace

void Menu::start() {
    input().bind("left", {Key::Left, Key::A, GamepadButton::Left});
    input().bind("right", {Key::Right, Key::D, GamepadButton::Right});
    input().bind("up", {Key::Up, Key::W, GamepadButton::Up});
    input().bind("down", {Key::Down, Key::S, GamepadButton::Down});
    input().bind("play", {Key::Enter, Key::Space, GamepadButton::South});
    lastMouse_ = input().mousePosition();
}

void Menu::update() {
    if (input().wasKeyPressed(Key::Escape) || games_.empty()) {
        context().host.quit();
        return;
    }
    followKeys();
    const bool isClicked = followMouse() && input().wasMousePressed();
    if (isClicked || input().wasActionPressed("play")) {
        context().host.launch(games_[selected_].name);
    }
}

void Menu::followKeys() {
    const auto step = [this](const char* back, const char* on) {
        return (input().wasActionPressed(on) ? 1 : 0) - (input().wasActionPressed(back) ? 1 : 0);
    };
    selected_ = (selected_ + step("left", "right") + count()) % count();
    const int inNextRow = selected_ + columns * step("up", "down");
    if (inNextRow >= 0 && inNextRow < count()) {
        selected_ = inNextRow;
    }
}

bool Menu::followMouse() {
    const Vector2 mouse = input().mousePosition();
    // A mouse that is lying still must not fight the keys.
    if (mouse != lastMouse_ || input().wasMousePressed()) {
        for (int index = 0; index < count(); ++index) {
            selected_ = cardOf(index).contains(mouse) ? index : selected_;
        }
    }
    lastMouse_ = mouse;
    return cardOf(selected_).contains(mouse);
}

Bounds Menu::cardOf(int index) const {
    constexpr Vector2 gap{5, 5};
    const int rows = std::max((count() + columns - 1) / columns, 4);
    const int row = index / columns;
    const Vector2 cell{grid.size().x / columns, grid.size().y / static_cast<float>(rows)};
    const Vector2 corner =
        grid.min + cell.scaled({static_cast<float>(index % columns), static_cast<float>(row)});
    return {corner + gap, corner + cell - gap};
}

void Menu::draw(Canvas& canvas) {
    drawHeading(canvas);
    for (int index = 0; index < count(); ++index) {
        drawCard(canvas, index);
    }
    if (!games_.empty()) {
        drawFitted(canvas, games_[selected_].info.summary, {screen.x / 2, 564}, 21, grid.size().x,
                   gold);
    }
    drawLabel(canvas,
              "Arrows or mouse  choose      Enter  play      F10  back here      "
              "F11  full screen      Esc  quit",
              {screen.x / 2, 610}, 16, mist);
}

void Menu::drawCard(Canvas& canvas, int index) const {
    const Bounds card = cardOf(index);
    const bool isSelected = index == selected_;
    canvas.setFillColor(isSelected ? gold : dusk);
    canvas.fillRect(card.min.x, card.min.y, card.size().x, card.size().y);
    const float room = card.size().x - 16;
    drawFitted(canvas, games_[index].info.title, card.center() - Vector2{0, 9}, 19, room,
               isSelected ? night : cream);
    drawFitted(canvas, games_[index].name, card.center() + Vector2{0, 13}, 13, room,
               isSelected ? dusk : mist);
}

}  // namespace menu
