#pragma once

#include <chrono>

namespace platform {

// Spaces frames evenly, whatever the monitor's rate.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    explicit FramePacer(float framesPerSecond, Clock::time_point now = Clock::now());

    // Sleeps until the next frame is due, and returns the seconds since the last one began.
    float waitForFrame();

    // Books the next frame, and says when it is due. Time lost to a slow frame is not made up.
    Clock::time_point schedule(Clock::time_point now);

private:
    Clock::duration period_;
    Clock::time_point due_;
    Clock::time_point lastFrame_;
};

}  // namespace platform
