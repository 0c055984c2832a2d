#include "harness/marks.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <iterator>
#include <sstream>

#include "harness/catch.hpp"
#include "harness/picture.hpp"

namespace platform {

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << "rgba(" << +color.red << ", " << +color.green << ", " << +color.blue << ", "
               << color.alpha / 255.0 << ')';
}

}  // namespace platform

namespace harness {

std::vector<Mark> Picture::all(Mark::Kind kind) const {
    std::vector<Mark> found;
    std::copy_if(marks.begin(), marks.end(), std::back_inserter(found),
                 [&](const Mark& mark) { return mark.kind == kind; });
    return found;
}

std::vector<Mark> Picture::fills(platform::Color color) const {
    std::vector<Mark> found = all(Mark::Kind::Fill);
    std::erase_if(found, [&](const Mark& mark) { return mark.color != color; });
    return found;
}

Mark Picture::only(Mark::Kind kind) const {
    const std::vector<Mark> drawn = all(kind);
    const char* what = kind == Mark::Kind::Fill     ? "filled shape"
                       : kind == Mark::Kind::Stroke ? "outline"
                       : kind == Mark::Kind::Text   ? "line of text"
                                                    : "image or background";
    INFO("exactly one " << what << " should have been drawn");
    REQUIRE(drawn.size() == 1);
    return drawn.front();
}

Mark Picture::onlyFill(platform::Color color) const {
    const std::vector<Mark> drawn = fills(color);
    INFO("exactly one shape should have been filled in " << color);
    REQUIRE(drawn.size() == 1);
    return drawn.front();
}

std::vector<std::string> Picture::texts() const {
    std::vector<std::string> lines;
    for (const Mark& mark : all(Mark::Kind::Text)) {
        lines.push_back(mark.text);
    }
    return lines;
}

std::vector<platform::Color> Picture::fillColors() const {
    std::vector<platform::Color> colors;
    for (const Mark& mark : all(Mark::Kind::Fill)) {
        colors.push_back(mark.color);
    }
    return colors;
}

bool Picture::shows(std::string_view words) const {
    return std::any_of(marks.begin(), marks.end(),
                       [&](const Mark& mark) { return mentions(mark.text, words); });
}

Mark Picture::textWith(std::string_view words) const {
    INFO("looking for \"" << words << "\" in " << Catch::Detail::stringify(texts()));
    REQUIRE(shows(words));
    return *std::find_if(marks.begin(), marks.end(),
                         [&](const Mark& mark) { return mentions(mark.text, words); });
}

long Picture::numberAfter(std::string_view words) const {
    const std::string line = textWith(words).text;
    const std::size_t digit = line.find_first_of("0123456789", line.find(words) + words.size());
    INFO("a number should follow \"" << words << "\" in \"" << line << '"');
    REQUIRE(digit != std::string::npos);
    return std::stol(line.substr(digit));
}

Picture pictureOf(const platform::RecordingCanvas& canvas) {
    keepPicture(canvas);
    return {canvas.marks()};
}

Picture sketch(const std::function<void(platform::Canvas&)>& draw) {
    platform::RecordingCanvas canvas;
    draw(canvas);
    return pictureOf(canvas);
}

platform::Rectangle boxOf(const Mark& mark) {
    platform::Point low = mark.points.at(0);
    platform::Point high = low;
    for (const platform::Point& point : mark.points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

platform::Point centerOf(const Mark& mark) {
    const platform::Rectangle box = boxOf(mark);
    return {box.x + box.width / 2, box.y + box.height / 2};
}

float areaOf(const Mark& mark) {
    double twice = 0;
    for (std::size_t index = 0; index < mark.points.size(); ++index) {
        const platform::Point from = mark.points[index];
        const platform::Point to = mark.points[(index + 1) % mark.points.size()];
        twice += double{from.x} * to.y - double{to.x} * from.y;
    }
    return static_cast<float>(std::abs(twice) / 2);
}

// A ray from a point inside crosses the outline an odd number of times.
bool isInside(platform::Point point, const Mark& mark) {
    bool inside = false;
    for (std::size_t index = 0; index < mark.points.size(); ++index) {
        const platform::Point from = mark.points[index];
        const platform::Point to = mark.points[(index + 1) % mark.points.size()];
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)) {
            inside = !inside;
        }
    }
    return inside;
}

std::string errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "";
}

bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

std::string warningsFrom(const std::function<void()>& action) {
    struct Diversion {
        std::ostringstream text{};
        std::streambuf* original = std::cerr.rdbuf(text.rdbuf());
        ~Diversion() { std::cerr.rdbuf(original); }
    } diversion;
    action();
    return diversion.text.str();
}

}  // namespace harness
