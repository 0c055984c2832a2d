#pragma once

#include <bitset>

#include "platform/events.hpp"

namespace engine {

using platform::Event;

// A bit for each key or button of one device: set while it is held down.
using ButtonSet = std::bitset<128>;
static_assert(platform::keyCount <= ButtonSet().size());

// Which bit is this key's or button's.
template <typename Button>
constexpr std::size_t bitOf(Button button) {
    return static_cast<std::size_t>(button);
}

// What went down and what came up during one frame. A quick tap does both.
struct ButtonEdges {
    ButtonSet pressed{};
    ButtonSet released{};

    // Adds what one event changed, given what was held before it and after it.
    void record(const ButtonSet& before, const ButtonSet& after);
};

}  // namespace engine
