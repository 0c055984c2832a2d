#include "fixture.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>

#include "platform/mesh/rasterizer.hpp"
#include "platform/script_recorder.hpp"
#include "platform/sdl/mesh_canvas.hpp"

namespace platform_tests {
namespace {

class FunctionGame : public Game {
public:
    FunctionGame(Host& host, FrameFunction onFrame) : host_(&host), onFrame_(std::move(onFrame)) {}

    void runFrame(const Frame& frame, Canvas& canvas) override { onFrame_(*host_, frame, canvas); }

private:
    Host* host_;
    FrameFunction onFrame_;
};

}  // namespace

const DrawList& trianglesOf(const Drawing& drawing, float pixelsPerUnit) {
    static MeshCanvas canvas;
    canvas.begin({64, 64}, pixelsPerUnit);
    drawing(canvas);
    return canvas.drawList();
}

Image pictureOf(const Drawing& drawing, float pixelsPerUnit) {
    return rasterize(trianglesOf(drawing, pixelsPerUnit));
}

void addPolygon(Canvas& canvas, const std::vector<Point>& points) {
    canvas.moveTo(points.front().x, points.front().y);
    for (const Point point : std::span(points).subspan(1)) {
        canvas.lineTo(point.x, point.y);
    }
    canvas.closePath();
}

Color pixelAt(const Image& image, int x, int y) {
    return image.data()->pixels.at(y * image.width() + x);
}

int countPixels(const Image& image, const std::function<bool(Color)>& matches) {
    return static_cast<int>(std::ranges::count_if(image.data()->pixels, matches));
}

double litArea(const Image& image) {
    double area = 0;
    for (const Color pixel : image.data()->pixels) {
        area += pixel.red / 255.0;
    }
    return area;
}

Image borderedTile() {
    std::vector<Color> pixels(36, magenta);
    pixels[14] = red;
    pixels[15] = green;
    pixels[20] = blue;
    pixels[21] = white;
    return {"tile.png", 6, 6, pixels};
}

bool contains(const std::string& text, const std::string& part) {
    UNSCOPED_INFO("looked for '" << part << "' in: " << text);
    return text.find(part) != std::string::npos;
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(file(name), std::ios::binary) << bytes;
    return file(name);
}

GameEntry gameOf(const std::string& name, const FrameFunction& onFrame) {
    const auto create = [onFrame](Host& host) {
        return std::make_unique<FunctionGame>(host, onFrame);
    };
    return {name, "", {"Title of " + name, "About " + name, {64, 48}, create}};
}

GameEntry diaryGame(std::ostream& diary) {
    return gameOf("diary", [&diary, recorder = std::optional<ScriptRecorder>()](
                               Host& host, const Frame& frame, Canvas& canvas) mutable {
        if (!recorder) {
            recorder.emplace(diary, host.seed(), host.windowSize());
        }
        recorder->record(frame, canvas.size());
    });
}

Outcome runProgram(std::vector<std::string> words, const std::vector<GameEntry>& games) {
    words.insert(words.begin(), "program");
    std::vector<char*> arguments;
    arguments.reserve(words.size());
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    const std::ostringstream out;
    const std::ostringstream errors;
    std::streambuf* realOut = std::cout.rdbuf(out.rdbuf());
    std::streambuf* realErrors = std::cerr.rdbuf(errors.rdbuf());
    const int exitCode = run(static_cast<int>(arguments.size()), arguments.data(), games);
    std::cout.rdbuf(realOut);
    std::cerr.rdbuf(realErrors);
    return {exitCode, out.str(), errors.str()};
}

}  // namespace platform_tests
