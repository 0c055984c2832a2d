#include "course/authoring/screenshots.hpp"

#include <algorithm>
#include <cstdlib>

#include "course/base/build.hpp"
#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "platform/image_file.hpp"

namespace course {
namespace {

constexpr int squareSide = 16;  // pixels

// Both are out of 255. Moving white text on black by a pixel changes a square by up to 16.
constexpr double squareTolerance = 24;
constexpr double overallTolerance = 1;

// The largest difference in any channel between the mean colours of one square in two pictures.
double squareDifference(const platform::Image& a, const platform::Image& b, int left, int top) {
    const platform::Color* first = a.data()->pixels.data();
    const platform::Color* second = b.data()->pixels.data();
    const int width = a.width();
    const int right = std::min(left + squareSide, width);
    const int bottom = std::min(top + squareSide, a.height());
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int y = top; y < bottom; ++y) {
        for (int at = y * width + left; at < y * width + right; ++at) {
            red += first[at].red - second[at].red;
            green += first[at].green - second[at].green;
            blue += first[at].blue - second[at].blue;
        }
    }
    return std::max({std::abs(red), std::abs(green), std::abs(blue)}) /
           static_cast<double>(squareSide * squareSide);
}

}  // namespace

void drawScreenshot(const Course& course, const Stage& day, const fs::path& picture) {
    const std::vector<std::string> games = day.games();
    if (games.empty()) {
        throw Error("{} has no game to draw its screenshot", day.name);
    }
    constexpr double timeLimitSeconds = 600;
    runChecked({buildFolder(course, Build::Debug) / stageTarget(day), games.front(), "--headless",
                "--input", day.gameFolder(games.front()) / "demo.input", "--screenshot", picture},
               {.timeLimitSeconds = timeLimitSeconds});
}

bool looksTheSame(const platform::Image& a, const platform::Image& b) {
    if (a.width() != b.width() || a.height() != b.height()) {
        return false;
    }
    double total = 0;
    double largest = 0;
    int squares = 0;
    for (int top = 0; top < a.height(); top += squareSide) {
        for (int left = 0; left < a.width(); left += squareSide) {
            const double difference = squareDifference(a, b, left, top);
            largest = std::max(largest, difference);
            total += difference;
            ++squares;
        }
    }
    return largest <= squareTolerance && total <= overallTolerance * squares;
}

bool screenshotMatches(const Stage& day, const fs::path& picture) {
    const fs::path screenshot = day.folder / "screenshot.png";
    return fs::exists(screenshot) &&
           (readFile(screenshot) == readFile(picture) ||
            looksTheSame(platform::loadImage(screenshot), platform::loadImage(picture)));
}

}  // namespace course
