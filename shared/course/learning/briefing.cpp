#include "course/learning/briefing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/base/terminal.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

// As "work/engine/vector2.cpp:12", which editors and terminals can open.
std::string placeInWork(const Course& course, const Exercise& exercise) {
    const fs::path file = course.work().folder / exercise.file;
    const std::string source = fs::exists(file) ? plainText(readFile(file)) : "";
    const std::optional<Function> function = exercise.findIn(source);
    if (!function) {
        return course.display(file);
    }
    const auto line = std::ranges::count(source.substr(0, function->begin), '\n') + 1;
    return fmt::format("{}:{}", course.display(file), line);
}

}  // namespace

void printLessonTitle(const Lesson& lesson) {
    fmt::print("{}\n", styled(Style::Bold, fmt::format("Day {}: {}", lesson.day, lesson.title)));
}

void printBriefing(const Course& course, const Lesson& lesson) {
    fmt::print("\nRead {}, then write:\n", styled(Style::Bold, course.display(lesson.readme())));
    for (const Exercise& exercise : lesson.exercises) {
        fmt::print("  {}  {}\n{}", styled(Style::Cyan, exercise.name),
                   placeInWork(course, exercise), wrapWords(exercise.note, "      ", "      "));
    }
    fmt::print("\n./course check gives a verdict, and ./course hint a nudge.\n");
}

}  // namespace course
