#pragma once

#include "style.hpp"

namespace shooter {

class Title : public Scene {
public:
    void start() override;
};

class Play : public Scene {
public:
    void start() override;
};

struct Result {
    int score = 0;
    int wave = 0;
    bool isVictory = false;
};

class GameOver : public Scene {
public:
    explicit GameOver(const Result& result) : result_(result) {}

    void start() override;

private:
    void offerAnotherGame();

    Result result_;
};

// How this game gets from one scene to another.
template <typename Next, typename... Arguments>
void goTo(SceneManager& scenes, const Arguments&... arguments) {
    scenes.fadeTo<Next>(0.7F, arguments...);
}

// Acts on what the player chooses, from whichever button or key in whichever scene.
class Navigator : public Component {
public:
    void start() override;
};

}  // namespace shooter
