#include "harness/player.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

#include "harness/picture.hpp"
#include "platform/files.hpp"
#include "platform/script_player.hpp"

namespace harness {

Player::Player(platform::GameEntry entry, const Options& options)
    : entry_(std::move(entry)),
      fps_(options.fps),
      host_({.seed = options.seed,
             .size = options.size == platform::Size{} ? entry_.info.size : options.size,
             .assetFolders = {entry_.folder}}),
      game_(entry_.info.create(host_)) {}

platform::GameEntry Player::entryNamed(const std::vector<platform::GameEntry>& games,
                                       std::string_view name) {
    for (const platform::GameEntry& entry : games) {
        if (entry.name == name) {
            return entry;
        }
    }
    throw std::invalid_argument("this stage has no game called " + std::string(name));
}

void Player::play(std::string_view script) {
    perform(platform::parseInputScript(script));
}

void Player::playDemo() {
    perform(platform::readInputScript(entry_.folder / "demo.input"));
}

void Player::perform(const platform::InputScript& script) {
    platform::ScriptPlayer cues(script, 1 / script.framesPerSecond.value_or(fps_));
    while (!cues.isFinished()) {
        const platform::ScriptPlayer::Cue cue = cues.next();
        if (cue.newSize) {
            host_.resize(*cue.newSize);
        }
        events_.insert(events_.end(), cue.frame.events.begin(), cue.frame.events.end());
        stall(cue.frame.elapsedSeconds);
    }
}

void Player::step(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        stall(1 / fps_);
    }
}

void Player::wait(float seconds) {
    step(static_cast<int>(std::lround(seconds * fps_)));
}

bool Player::waitUntil(const std::function<bool()>& isDone, float mostSeconds) {
    for (long left = std::lround(mostSeconds * fps_); left > 0 && !isDone(); --left) {
        step();
    }
    return isDone();
}

void Player::stall(float seconds) {
    const std::vector<platform::Event> events = std::exchange(events_, {});
    canvas_.reset(host_.windowSize());
    game_->runFrame({.elapsedSeconds = seconds, .events = events}, canvas_);
    keepPicture(canvas_);
}

void Player::relaunch() {
    game_.reset();
    game_ = entry_.info.create(host_);
}

}  // namespace harness
