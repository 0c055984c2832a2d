#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/base/course.hpp"
#include "course/lessons/markdown.hpp"
#include "course/source/functions.hpp"

namespace course {

// A function that a lesson names in a table.
struct ListedFunction {
    int lesson = 0;
    std::string name{};        // "Vector2::dot"
    std::string parameters{};  // "(Vector2)" if the table tells overloads apart; usually empty
    std::string file{};        // "engine/vector2.cpp"
    std::string note{};        // what to do, or why it is replaced

    // Whether a user or an `[fn:]` tag means this one by "dot", "Vector2::dot" or the table's text.
    bool answersTo(std::string_view spelling) const;

    // Whether the two rows, perhaps of different lessons, name one function.
    bool isSameAs(const ListedFunction& other) const;

    // Its definition in the text of its file, whether ours or a learner's.
    std::optional<Function> findIn(std::string_view source) const;
};

// A row of "Your task".
struct Exercise : ListedFunction {
    // The statements that its body starts as. Nothing means that it starts as yesterday's body.
    std::optional<std::string> stub{};
};

// What a day's README says. It is the day's only manifest.
struct Lesson {
    int day = 0;
    fs::path folder{};
    std::string title{};  // without "Day 9: "
    std::vector<MarkdownSection> sections{};
    std::vector<Exercise> exercises{};
    std::vector<ListedFunction> replaced{};
    std::vector<Folded> hints{};

    fs::path readme() const { return folder / "README.md"; }

    // The text under "## heading"; empty if there is no such section.
    std::string section(std::string_view heading) const;

    // Whether "Your task" or "Replaced" names the function.
    bool lists(const ListedFunction& function) const;
};

// The days that have a README, in order. In a published edition the last has a starter but no
// engine, and so is not among `Course::days`.
std::vector<int> lessonDays(const Course& course);

// The lesson that a user means by `9`, `09` or `day09`. Throws an Error that lists the choices.
int lessonDay(const Course& course, std::string_view name);

// Throws an Error that names the README and the row if a table is malformed.
Lesson readLesson(const Course& course, int day);

// The lessons up to and including that day, in order.
std::vector<Lesson> lessonsThrough(const Course& course, int day);

// The functions that are a learner's own after these lessons: the latest listing of each
// exercise, unless it has been replaced since.
std::vector<Exercise> standingExercises(const std::vector<Lesson>& lessons);

// The lesson's file in tests/lessons, if it has one.
std::optional<fs::path> lessonTestFile(const Course& course, int day);

}  // namespace course
