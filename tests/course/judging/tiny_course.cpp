#include "course/judging/tiny_course.hpp"

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/lessons/starter.hpp"
#include "course/lessons/work_record.hpp"

namespace course {
namespace {

const FileSet dayOne{
    {"engine/twice.hpp", "#pragma once\nnamespace engine {\nint twice(int number);\n}\n"},
    {"engine/twice.cpp", R"(#include "engine/twice.hpp"
namespace engine {
int twice(int number) {
    return number + number;
}
}
)"}};

const FileSet dayTwoAdds{{"engine/box.hpp", R"(#pragma once
#include "platform/canvas.hpp"
namespace engine {
int area(int width, int height);
int perimeter(int width, int height);
void drawBox(platform::Canvas& canvas, float side);
}
)"},
                         {"engine/box.cpp", R"(#include "engine/box.hpp"
namespace engine {
int area(int width, int height) {
    return width * height;
}

int perimeter(int width, int height) {
    if (width < 0 || height < 0) {
        return 0;
    }
    int total = 0;
    for (const int side : {width, height, width, height}) {
        total += side;
    }
    return total;
}

void drawBox(platform::Canvas& canvas, float side) {
    canvas.fillRect(10, 20, side, side);
}
}
)"}};

constexpr const char* taskHeader =
    "## Your task\n\n| Function | File | What to do | Starts as |\n|---|---|---|---|\n";

constexpr const char* lessonOne = R"(#include "engine/twice.hpp"
#include "harness/catch.hpp"
TEST_CASE("twice doubles", "[day01][points:2][fn:twice]") {
    CHECK(engine::twice(21) == 42);
}
)";

constexpr const char* lessonTwo = R"(#include "engine/box.hpp"
#include "harness/catch.hpp"
#include "harness/picture.hpp"
TEST_CASE("area is width times height", "[day02][points:3][fn:area]") {
    INFO("a 3 by 5 box covers 15 squares");
    CHECK(engine::area(3, 5) == 15);
}
TEST_CASE("perimeter adds "
          "four sides",
          "[day02][points:2][fn:perimeter]") {
    CHECK(engine::perimeter(3, 5) == 16);
}
TEST_CASE("a box is drawn where it lies", "[day02][points:1][fn:drawBox]") {
    platform::RecordingCanvas canvas({80, 60});
    engine::drawBox(canvas, 30);
    harness::keepPicture(canvas);
    REQUIRE(canvas.marks().size() == 1);
    CHECK(canvas.marks()[0].points[0].x == 10);
}
)";

FileSet withRecord(const FileSet& files) {
    return with(files, "progress.json", formatWorkRecord({.day = 2}));
}

}  // namespace

TinyCourse::TinyCourse() {
    writeAll("days/01-doubling", dayOne);
    write(
        "days/01-doubling/README.md",
        fmt::format("# Day 1: Doubling\n\n{}| `twice` | `engine/twice.cpp` | Do. | `return 0;` |\n",
                    taskHeader));
    writeAll("days/02-boxes", dayOne);
    writeAll("days/02-boxes", dayTwoAdds);
    write("days/02-boxes/README.md",
          fmt::format("# Day 2: Boxes\n\n{}"
                      "| `area` | `engine/box.cpp` | Do. | `return 0;` |\n"
                      "| `perimeter` | `engine/box.cpp` | Do. | `return 0;` |\n"
                      "| `drawBox` | `engine/box.cpp` | Do. | empty |\n",
                      taskHeader));
    write("tests/lessons/01_doubling.cpp", lessonOne);
    write("tests/lessons/02_boxes.cpp", lessonTwo);
}

FileSet TinyCourse::solved() {
    FileSet files = dayOne;
    files.insert(dayTwoAdds.begin(), dayTwoAdds.end());
    return withRecord(files);
}

FileSet TinyCourse::withArea(const std::string& body) {
    return edited(solved(), "engine/box.cpp", "return width * height;", body);
}

FileSet TinyCourse::starter() const {
    return withRecord(starterFiles(course(), 2));
}

void TinyCourse::writeAll(const fs::path& folder, const FileSet& files) const {
    writeFileSet(root() / folder, files);
}

FileSet edited(FileSet files, const std::string& path, const std::string& old,
               const std::string& replacement) {
    if (!contains(files.at(path), old)) {
        throw Error("{} does not contain {}", path, old);
    }
    files[path] = replaceAll(files[path], old, replacement);
    return files;
}

FileSet with(FileSet files, const std::string& path, const std::string& contents) {
    files[path] = contents;
    return files;
}

}  // namespace course
