#include "harness/runner/picture_file.hpp"

#include <fstream>

#include "harness/picture.hpp"
#include "harness/runner/marks_json.hpp"

namespace harness {
namespace {

struct Drawing {
    platform::Size size{};
    std::vector<platform::Mark> marks{};
};

std::vector<Drawing> keptDrawings;

void keepDrawing(const platform::RecordingCanvas& canvas) {
    constexpr std::size_t mostKept = 12;
    if (keptDrawings.size() == mostKept) {
        keptDrawings.pop_back();
    }
    keptDrawings.push_back({canvas.size(), canvas.marks()});
}

}  // namespace

void startKeepingPictures() {
    pictureKeeper = keepDrawing;
}

void writeKeptPictures(const std::string& file) {
    nlohmann::json pictures = nlohmann::json::array();
    for (const Drawing& drawing : keptDrawings) {
        pictures.push_back({{"size", drawing.size}, {"marks", drawing.marks}});
    }
    std::ofstream(file) << pictures.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace harness
