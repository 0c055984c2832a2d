#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "harness/catch.hpp"
#include "harness/marks.hpp"
#include "platform/mesh/draw_list.hpp"
#include "platform/program.hpp"
#include "platform/temporary_folder.hpp"
#include "scoped_variable.hpp"

namespace platform_tests {

using namespace platform;
using harness::errorFrom;

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};
inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color magenta{255, 0, 255};

using Drawing = std::function<void(Canvas&)>;

// The triangles of a drawing on a canvas 64 units square, and the picture that they make.
const DrawList& trianglesOf(const Drawing& drawing, float pixelsPerUnit = 1);
Image pictureOf(const Drawing& drawing, float pixelsPerUnit = 1);

void addPolygon(Canvas& canvas, const std::vector<Point>& points);
Color pixelAt(const Image& image, int x, int y);
int countPixels(const Image& image, const std::function<bool(Color)>& matches);
// How many pixels' worth of white there is in a white-on-black picture.
double litArea(const Image& image);

// 6 by 6 and magenta, but for the 2 by 2 in its middle: red, green, and under them blue, white.
Image borderedTile();
inline constexpr Rectangle tileMiddle{2, 2, 2, 2};

bool contains(const std::string& text, const std::string& part);

// A temporary folder to put files in.
struct Scratch : TemporaryFolder {
    std::string file(const std::string& name) const { return path() / name; }
    std::string write(const std::string& name, const std::string& bytes) const;
};

// A 64 by 48 game that calls a function every frame.
using FrameFunction = std::function<void(Host&, const Frame&, Canvas&)>;
GameEntry gameOf(const std::string& name, const FrameFunction& onFrame);

// A game that writes down all that it is told, in the form of an input script.
GameEntry diaryGame(std::ostream& diary);

struct Outcome {
    int exitCode = 0;
    std::string out{};
    std::string errors{};
};

// Calls `platform::run` with these words after the program's name.
Outcome runProgram(std::vector<std::string> words, const std::vector<GameEntry>& games);

}  // namespace platform_tests
