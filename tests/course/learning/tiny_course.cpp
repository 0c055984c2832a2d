#include "course/learning/tiny_course.hpp"

#include <fmt/format.h>

#include <set>

#include "course/base/text.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

std::string tinyMaths(int day) {
    return fmt::format(R"(#include "engine/maths.hpp"
{}
namespace engine {{

// The most that anything may be.
int largest() {{
    return 100;
}}

int twice(int value) {{
    return {};
}}
{}
}}  // namespace engine
)",
                       day < 4 ? "\n#include <cstdlib>\n" : "",
                       day < 3 ? "value + value" : "std::abs(value) * 2",
                       day < 2 ? ""
                               : fmt::format("\nint limit(int value) {{\n    return {};\n}}\n",
                                             day < 4 ? "value > 100 ? 100 : value"
                                                     : "value > largest() ? largest() : value"));
}

FileSet tinyStage(int day) {
    FileSet files{
        {"engine/maths.cpp", tinyMaths(day)},
        {"engine/maths.hpp", fmt::format("#pragma once\n\nnamespace engine {{\n\nint largest();\n"
                                         "int twice(int value);\n{}\n}}  // namespace engine\n",
                                         day < 2 ? "" : "int limit(int value);\n")}};
    if (day < 4) {
        files["engine/old.hpp"] = "#pragma once\n";
    } else {
        files["engine/area.cpp"] = "int area(int side) {\n    return side * side;\n}\n";
    }
    if (day % 2 == 1) {
        files["games/pong/game.cpp"] =
            fmt::format("int speed = 5;\n\n\nint players = {};\n", day == 1 ? 1 : 2);
        files["games/pong/ball.png"] = std::string("ball\0", 5) + (day == 1 ? "small" : "large");
    }
    if (day == 2 || day == 5) {
        files["games/maze/game.cpp"] = "int walls = 9;\n";
    }
    return files;
}

std::string tinyReadme(int day, const std::string& task) {
    std::string folded;
    for (int number = 1; number <= 3; ++number) {
        folded += fmt::format(
            "<details><summary>Hint {0}</summary>\n\nAdvice {0} of day {1}.\n\n</details>\n",
            number, day);
    }
    return fmt::format(R"(# Day {0}: Lesson number {0}
![A picture](screenshot.png)
## The idea
Words.
## What changed
| File | Added | Removed |
|---|---:|---:|

## Your task
| Function | File | What to do | Starts as |
|---|---|---|---|
{1}
## Run it
Words.
## Hints
{2}## Check yourself
{2}## Explore
Words.
## In Unity and Godot
Words.
)",
                       day, task, folded);
}

std::string tinyTests(int day, const std::string& function) {
    std::string tests;
    for (int number = 1; number <= 5; ++number) {
        tests += fmt::format("TEST_CASE(\"rule {0}.{1}\", \"[day0{0}][points:1][fn:{2}]\") {{}}\n",
                             day, number, function);
    }
    return tests;
}

FileSet makeTinyCourse() {
    const std::vector<std::string> tasks{
        "| `twice` | `engine/maths.cpp` | Double it. | `return 0;` |",
        "| `limit` | `engine/maths.cpp` | Cap it. | `return value;` |",
        "| `twice` | `engine/maths.cpp` | Drop the sign. | yesterday's |",
        "| `area` | `engine/area.cpp` | Square it. | `return 0;` |\n## Replaced\n"
        "| Function | File | Why |\n|---|---|---|\n| `limit` | `engine/maths.cpp` | Tidier. |"};
    const LessonCourse made;
    for (int day = 1; day <= 4; ++day) {
        const std::string folder = fmt::format("days/0{}-lesson/", day);
        writeFileSet(made.root() / folder, tinyStage(day));
        made.write(folder + "README.md", tinyReadme(day, tasks[day - 1]));
        made.write(folder + "screenshot.png", "");
        made.write(fmt::format("tests/lessons/0{}_lesson.cpp", day),
                   tinyTests(day, split(tasks[day - 1], '`')[1]));
    }
    writeFileSet(made.root() / "final", tinyStage(5));
    made.write("TOPICS.md",
               "# Topics\n## Days 1 to 2: First\n| Day | Lesson | You write | Games | Tests | "
               "Picture |\n\n### Sprint after day 2: A toy\n## Days 3 to 4: Second\n| Day | Lesson "
               "| You write | Games | Tests | Picture |\n");
    made.succeed({"refresh", "--quick"});
    return readFileSet(made.root());
}

}  // namespace

ProcessResult runLessonCommand(const fs::path& root, const CommandLine& words) {
    const std::set<std::string> authoring{"verify", "refresh", "carry", "publish"};
    CommandLine line{fmt::format(DAYBREAK_BUILD_FOLDER "/shared/course/{0}/course-{0}",
                                 authoring.contains(words.front()) ? "authoring" : "learning")};
    line.insert(line.end(), words.begin(), words.end());
    return runProcess(line, {.folder = root,
                             .environment = {{"DAYBREAK_ROOT", root},
                                             {"DAYBREAK_BUILD", realCourse().buildFolder()}},
                             .mergeErrors = true});
}

ProcessResult LessonCourse::command(const CommandLine& words) const {
    return runLessonCommand(root(), words);
}

std::string LessonCourse::succeed(const CommandLine& words) const {
    const ProcessResult result = command(words);
    INFO(join(words, " ") << ":\n" << result.output);
    REQUIRE(result.succeeded());
    return result.output;
}

void LessonCourse::edit(const fs::path& file, const std::string& old,
                        const std::string& replacement) const {
    std::string text = read(file);
    INFO(text);
    REQUIRE(contains(text, old));
    write(file, text.replace(text.find(old), old.size(), replacement));
}

TinyCourse::TinyCourse() {
    static const FileSet files = makeTinyCourse();
    writeFileSet(root(), files);
}

void TinyCourse::commit() const {
    const ProcessOptions here{.folder = root(),
                              .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"}}};
    runChecked({"git", "init", "--quiet"}, here);
    runChecked({"git", "add", "--all"}, here);
    runChecked({"git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit",
                "--quiet", "--message", "Save"},
               here);
}

}  // namespace course
