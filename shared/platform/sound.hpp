#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace platform {

// A recording that never changes. Copies are cheap: they share the samples, and compare equal.
class Sound {
public:
    static constexpr int samplesPerSecond = 44100;

    // The air's pressure at one instant, for each ear.
    struct Sample {
        std::int16_t left = 0;
        std::int16_t right = 0;
    };

    // A sound with no samples, which plays nothing.
    Sound() = default;
    Sound(std::string name, std::vector<Sample> samples)
        : data_(std::make_shared<const Data>(Data{std::move(name), std::move(samples)})) {}

    explicit operator bool() const { return !samples().empty(); }
    bool operator==(const Sound&) const = default;

    // The name of its file, without the folder.
    std::string name() const { return data_ ? data_->name : ""; }
    float seconds() const { return static_cast<float>(samples().size()) / samplesPerSecond; }
    std::span<const Sample> samples() const {
        return data_ ? data_->samples : std::span<const Sample>{};
    }

private:
    struct Data {
        std::string name{};
        std::vector<Sample> samples{};
    };

    std::shared_ptr<const Data> data_{};
};

}  // namespace platform
