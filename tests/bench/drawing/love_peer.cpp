#include "bench/drawing/love_peer.hpp"

#include <SDL.h>

#include <fstream>
#include <sstream>

#include "course/base/process.hpp"
#include "platform/image_file.hpp"
#include "platform/sdl/folders.hpp"

namespace bench {

LovePeer::LovePeer(DrawingPlan plan, const std::vector<Actor>& actors) : plan_(std::move(plan)) {
    platform::savePng(benchSheet(), folder_.path() / "sheet.png");
    std::filesystem::copy(platform::bundledFont(), folder_.path() / "font.ttf");
    std::ofstream out(folder_.path() / "actors.txt");
    out.precision(9);
    for (const auto& [position, velocity, spin, sides, radius, color] : actors) {
        out << position.x << ' ' << position.y << ' ' << velocity.x << ' ' << velocity.y << ' '
            << spin << ' ' << sides << ' ' << radius << ' ' << +color.red << ' ' << +color.green
            << ' ' << +color.blue << '\n';
    }
}

double LovePeer::run() {
    const std::string project = DAYBREAK_SOURCE "/tests/bench/drawing/love";
    const course::CommandLine command{"love",
                                      project,
                                      plan_.scene,
                                      std::to_string(plan_.updatesBefore),
                                      std::to_string(plan_.frames),
                                      plan_.draws ? "draw" : "update",
                                      plan_.isSmooth ? "4" : "0"};
    std::istringstream report(course::runChecked(
        command, {.folder = folder_.path(),
                  .environment = {{"SDL_VIDEODRIVER", SDL_GetCurrentVideoDriver()}},
                  .timeLimitSeconds = 300}));
    double seconds = 0;
    if (!(report >> seconds >> itemCount_ >> name_)) {
        throw std::runtime_error("LÖVE did not report its time: " + report.str());
    }
    name_ = "LÖVE " + name_;
    return seconds;
}

platform::Image LovePeer::lastFrame() const {
    return platform::loadImage(folder_.path() / "frame.png");
}

}  // namespace bench
