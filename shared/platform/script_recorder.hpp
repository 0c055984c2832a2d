#pragma once

#include <cstdint>
#include <iosfwd>

#include "platform/game.hpp"

namespace platform {

// Writes a run down as an input script that replays it exactly. Each frame is flushed before it
// runs, so the script of a run that crashes ends with the frame that did it.
class ScriptRecorder {
public:
    // `out` must outlive the recorder.
    ScriptRecorder(std::ostream& out, std::uint64_t seed, Size size);

    void record(const Frame& frame, Size size);

    // For a change of size that a replay will make by itself.
    void assumeSize(Size size) { size_ = size; }

private:
    std::ostream* out_;
    Size size_;
};

}  // namespace platform
