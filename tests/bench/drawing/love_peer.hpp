#pragma once

#include "bench/drawing/scenes.hpp"
#include "platform/temporary_folder.hpp"

namespace bench {

// How a scene is run, by either side.
struct DrawingPlan {
    std::string scene{};    // its name in love/scenes.lua
    int updatesBefore = 0;  // these and one whole frame come before the timing starts
    int frames = 0;
    bool draws = true;
    bool isSmooth = true;
};

// Runs a scene in LÖVE, a new process each time, on the same video driver as ours.
class LovePeer {
public:
    LovePeer(DrawingPlan plan, const std::vector<Actor>& actors);

    // Processor seconds for each frame, as LÖVE's own process counts them, without its start-up.
    double run();

    // These describe the last run.
    const std::string& name() const { return name_; }
    std::size_t itemCount() const { return itemCount_; }
    platform::Image lastFrame() const;

private:
    DrawingPlan plan_;
    platform::TemporaryFolder folder_{};
    std::string name_{};
    std::size_t itemCount_ = 0;
};

}  // namespace bench
