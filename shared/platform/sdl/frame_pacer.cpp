#include "platform/sdl/frame_pacer.hpp"

#include <algorithm>
#include <thread>

namespace platform {

FramePacer::FramePacer(float framesPerSecond, Clock::time_point now)
    : period_(std::chrono::round<Clock::duration>(
          std::chrono::duration<double>(1.0 / framesPerSecond))),
      due_(now - period_),
      lastFrame_(due_) {}

float FramePacer::waitForFrame() {
    std::this_thread::sleep_until(schedule(Clock::now()));
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<float> elapsed = now - lastFrame_;
    lastFrame_ = now;
    return elapsed.count();
}

// Counting from when the last frame was due, not when it began, keeps oversleeping from adding up.
FramePacer::Clock::time_point FramePacer::schedule(Clock::time_point now) {
    due_ = std::max(due_ + period_, now);
    return due_;
}

}  // namespace platform
