#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "platform/geometry.hpp"
#include "platform/speakers.hpp"

namespace platform {

// What the machine offers a game. It outlives the game.
class Host {
public:
    virtual ~Host() = default;

    // Where this run's random numbers start: `--seed`, or a new one for each run in a window.
    virtual std::uint64_t seed() const = 0;

    // The window's size now, in the canvas's units.
    virtual Size windowSize() const = 0;

    // An existing folder for this game's saves. Tests and headless runs get a temporary one.
    virtual std::filesystem::path saveFolder() = 0;

    // Looks in the game's folder, then in the shared assets. Throws std::runtime_error, naming the
    // file and the places searched, if it is in neither. Any thread may call it.
    virtual std::filesystem::path findAsset(const std::filesystem::path& name) const = 0;

    // The file named by `--open`.
    virtual std::optional<std::filesystem::path> fileToOpen() const = 0;

    // True if the same input has to give the same run: in tests, headless runs, recordings and
    // replays. Nothing that the game sees may then depend on how fast the machine is.
    virtual bool mustRepeat() const = 0;

    // In tests and headless runs, what sound goes to instead of the real speakers. Otherwise null.
    virtual Speakers* pretendSpeakers() = 0;

    // After this frame, runs another game of this program in the same window. This one carries on
    // when that one quits, or the player presses F10.
    virtual void launch(const std::string& game) = 0;

    // Ends the game after this frame.
    virtual void quit() = 0;
};

}  // namespace platform
