#pragma once

// How a player of the shooter makes out what is on the screen.
#include "harness/harness.hpp"
#include "harness/player.hpp"

namespace harness {

struct ShooterPlayer : Player {
    // From day 7 on the frame rate does not matter, so few frames will do.
    explicit ShooterPlayer(float fps = 15) : Player("shooter", {.fps = fps}) {}

    // The largest thing in its colour, since the shield icons have that too.
    Mark ship() const {
        Mark largest;
        for (const Mark& mark : picture().fills({92, 200, 255})) {
            if (largest.points.empty() || areaOf(mark) > areaOf(largest)) {
                largest = mark;
            }
        }
        REQUIRE_FALSE(largest.points.empty());
        return largest;
    }

    std::size_t shields() const { return picture().fills({92, 200, 255}).size() - 1; }
    std::vector<Mark> lasers() const { return picture().fills({95, 224, 183}); }
    long score() const { return picture().numberAfter("Score"); }

    // Looks a few times a second, and says whether it came true in time.
    bool sees(const std::function<bool()>& isSo, float mostSeconds) {
        for (int looks = 0; looks < 4 * mostSeconds && !isSo(); ++looks) {
            wait(0.25F);
        }
        return isSo();
    }
    bool reads(std::string_view words, float mostSeconds = 3) {
        return sees([&] { return picture().shows(words); }, mostSeconds);
    }

    void startGame() {
        play("wait 1; tap Enter");
        REQUIRE(reads("Wave 1"));
        wait(0.5F);
    }
    void nuke() { play("tap N; tap U; tap K; tap E; wait 2"); }

    void cheatToWave(int last) {
        for (int wave = 2; wave <= last; ++wave) {
            nuke();
            REQUIRE(reads("Wave " + std::to_string(wave)));
        }
    }

    // Flies into the enemy, and does not shoot back.
    void loseGame() {
        play("hold Up 11");
        REQUIRE(reads("GAME OVER", 40));
    }
};

}  // namespace harness
