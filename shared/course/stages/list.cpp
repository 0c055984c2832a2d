#include <fmt/format.h>

#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/stages/commands.hpp"

namespace course {
namespace {

// A lesson begins "# Day 9: The separating axis test".
std::string stageTitle(const Stage& stage) {
    if (!stage.isDay()) {
        return stage.isFinal() ? "The finished engine" : "Your own engine";
    }
    const fs::path lesson = stage.folder / "README.md";
    const std::string heading = fs::exists(lesson) ? split(readFile(lesson), '\n').front() : "";
    return trim(heading.substr(heading.find(':') + 1));
}

int listStages(const Course& course, const Arguments& /*arguments*/) {
    std::vector<Stage> stages = course.stages();
    if (fs::exists(course.work().folder)) {
        stages.push_back(course.work());
    }
    fmt::print("{}\n", styled(Style::Bold, fmt::format("Stage  {:<40} Games", "Lesson")));
    for (const Stage& stage : stages) {
        fmt::print("{:>5}  {:<40} {}\n", stage.isDay() ? std::to_string(stage.day) : stage.name,
                   stageTitle(stage), join(stage.games(), ", "));
    }
    return 0;
}

}  // namespace

Command listCommand() {
    return {.name = "list",
            .summary = "List the days and their games",
            .examples = {"list"},
            .run = listStages};
}

}  // namespace course
