#pragma once

#include "engine/daybreak.hpp"
#include "platform/program.hpp"

namespace menu {

using namespace engine;

inline constexpr Vector2 screen{960, 640};
inline constexpr Color night{22, 18, 44};

// A grid of cards, one for each game. The chosen one is handed to the host to run.
class Menu : public Component {
public:
    explicit Menu(std::vector<platform::GameEntry> games) : games_(std::move(games)) {}

    void start() override;
    void update() override;
    void draw(Canvas& canvas) override;

private:
    static constexpr int columns = 4;

    int count() const { return static_cast<int>(games_.size()); }
    Bounds cardOf(int index) const;
    void followKeys();
    // Says whether the mouse is on the selected card.
    bool followMouse();
    void drawCard(Canvas& canvas, int index) const;

    std::vector<platform::GameEntry> games_;
    int selected_ = 0;
    Vector2 lastMouse_{};
};

}  // namespace menu
