#pragma once

// Questions about what was drawn.
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "platform/recording_canvas.hpp"

namespace platform {

std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Color color);

}  // namespace platform

namespace harness {

using platform::Mark;

// One frame's marks, from back to front.
struct Picture {
    std::vector<Mark> marks{};

    std::vector<Mark> all(Mark::Kind kind) const;
    std::vector<Mark> fills(platform::Color color) const;

    // These fail the test unless there is exactly one.
    Mark only(Mark::Kind kind) const;
    Mark onlyFill(platform::Color color) const;

    // Each line of text, and the colour of each fill, in the order drawn.
    std::vector<std::string> texts() const;
    std::vector<platform::Color> fillColors() const;

    // Whether some line of text contains this.
    bool shows(std::string_view words) const;

    // The first line that does, and the whole number that comes next in it: 120 for "Score" in
    // "Score: 120". Both fail the test, listing the lines, if there is none.
    Mark textWith(std::string_view words) const;
    long numberAfter(std::string_view words) const;
};

Picture pictureOf(const platform::RecordingCanvas& canvas);

// What this draws on a fresh 800 by 600 canvas.
Picture sketch(const std::function<void(platform::Canvas&)>& draw);

// The upright box around a mark, and the middle of that box.
platform::Rectangle boxOf(const Mark& mark);
platform::Point centerOf(const Mark& mark);

// The area inside its outline, and whether a point is there.
float areaOf(const Mark& mark);
bool isInside(platform::Point point, const Mark& mark);

// The message of the exception that this throws; empty if it throws none.
std::string errorFrom(const std::function<void()>& action);
bool mentions(std::string_view text, std::string_view words);

// What this writes to standard error.
std::string warningsFrom(const std::function<void()>& action);

}  // namespace harness
