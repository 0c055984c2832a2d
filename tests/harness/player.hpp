#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "harness/catch.hpp"
#include "harness/marks.hpp"
#include "platform/game.hpp"
#include "platform/headless_host.hpp"
#include "platform/input_script.hpp"
#include "platform/program.hpp"

namespace harness {

// Plays a game as a person does, knowing it only by what it draws.
class Player {
public:
    struct Options {
        std::uint64_t seed = 1;
        float fps = 60;
        platform::Size size{};  // of the window; by default, what the game asks for
    };

    // Plays this game, or the one of this name among the stage's.
    Player(platform::GameEntry entry, const Options& options);
    explicit Player(std::string_view name) : Player(name, Options{}) {}
    Player(std::string_view name, const Options& options)
        : Player(entryNamed(platform::stageGames(), name), options) {}

    // Runs an input script, such as "hold Right 30; tap Space". Only the last frame's picture is
    // kept. A script that ends in a command, and not a wait, runs one more frame to deliver it.
    void play(std::string_view script);
    void playDemo();

    // Runs frames. Events that were sent arrive with the first.
    void send(const platform::Event& event) { events_.push_back(event); }
    void step(int frames = 1);
    void wait(float seconds);

    // Runs frames until this is true, and says whether it became so in time.
    bool waitUntil(const std::function<bool()>& isDone, float mostSeconds);

    // One frame that takes this long, however long that is.
    void stall(float seconds);
    void setFrameRate(float fps) { fps_ = fps; }

    // Quits and starts again on the same machine, so saves are still there.
    void relaunch();

    // The latest frame.
    Picture picture() const { return pictureOf(canvas_); }
    platform::HeadlessHost& host() { return host_; }

protected:
    platform::Game& game() { return *game_; }

private:
    void perform(const platform::InputScript& script);
    static platform::GameEntry entryNamed(const std::vector<platform::GameEntry>& games,
                                          std::string_view name);

    platform::GameEntry entry_;
    float fps_;
    platform::HeadlessHost host_;
    platform::RecordingCanvas canvas_{};
    std::unique_ptr<platform::Game> game_;
    std::vector<platform::Event> events_{};
};

}  // namespace harness
