#pragma once

#include <chrono>

namespace engine {

// Times one part of every frame by the real clock.
class Stopwatch {
public:
    void start() { started_ = std::chrono::steady_clock::now(); }

    void stop() {
        const std::chrono::duration<float, std::milli> lap =
            std::chrono::steady_clock::now() - started_;
        milliseconds_ += (lap.count() - milliseconds_) / 10;
    }

    // An average over the last ten frames or so, since single frames vary too much to read.
    float milliseconds() const { return milliseconds_; }

private:
    std::chrono::steady_clock::time_point started_{};
    float milliseconds_ = 0;
};

}  // namespace engine
