#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "course/lessons/lesson.hpp"

namespace course {

// An exercise whose solution the learner was given.
struct SuppliedFunction {
    int lesson = 0;
    std::string name{};  // as in that lesson's "Your task" table

    bool operator==(const SuppliedFunction&) const = default;
};

// Where a learner is, and what they did not write. It is committed with their code.
struct WorkRecord {
    static constexpr std::string_view fileName = "progress.json";
    static constexpr std::size_t sizeLimit = 1U << 20U;  // bytes

    int day = 1;
    int firstDay = 1;       // every lesson before this one was supplied ready-made
    int passedThrough = 0;  // the last day that `next` left with every test passing
    std::vector<SuppliedFunction> suppliedFunctions{};
    std::map<int, int> hintsShown{};  // by lesson

    bool lessonWasSupplied(int lesson) const { return lesson < firstDay; }

    // True as well if its whole lesson was.
    bool wasSupplied(const ListedFunction& exercise) const;

    void noteSupplied(const ListedFunction& exercise);
};

// Throws an Error that names `shownAs` and the cause unless the text is a record that we can read.
WorkRecord parseWorkRecord(std::string_view text, const std::string& shownAs);

std::string formatWorkRecord(const WorkRecord& record);

// The record in a work folder. Throws an Error that says what to do if the folder or the record is
// missing, or the record is damaged.
WorkRecord readWorkRecord(const fs::path& workFolder);

}  // namespace course
