#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "platform/events.hpp"

namespace platform {

// What a player does, frame by frame, as written by hand or by `--record`:
//
//     press Right      # arrives with the next frame
//     wait 30          # thirty frames pass
//     release Right; tap Space; click 400 300
//
// docs/platform.md lists every command.
struct InputScript {
    static constexpr std::uint64_t formatVersion = 1;
    static constexpr std::size_t mostBytes = std::size_t{32} << 20U;
    static constexpr std::uint64_t mostFrames = 10'000'000;

    // A run of frames, of which the first gets the events and the new size.
    struct Step {
        std::vector<Event> events{};
        std::optional<Size> newSize{};
        std::uint64_t frames = 1;
        std::optional<float> secondsEach{};  // when absent, one tick of the frame rate
    };

    std::optional<std::uint64_t> seed{};
    std::optional<Size> size{};
    std::optional<float> framesPerSecond{};
    std::vector<Step> steps{};

    std::uint64_t frameCount() const;
};

// The bounds on a window's sides and on the frame rate, in a script and on the command line.
inline constexpr float largestWindowSide = 8192;
inline constexpr float highestFrameRate = 1000;

// Both throw std::runtime_error with the name or file, the line and the cause.
InputScript parseInputScript(std::string_view text, std::string_view name = "script");
InputScript readInputScript(const std::filesystem::path& file);

}  // namespace platform
