#pragma once

#include <utility>

#include "course/base/command.hpp"

// The instructor's commands. The tool only describes them, and forwards them to this folder's
// program, which is built when first needed.
namespace course {

inline Action inGradingProgram(const std::string& command) {
    return forwardTo("shared/course/grade/course-grade", command, {"grading"});
}

inline Command gradeCommand(Action run = inGradingProgram("grade")) {
    return {
        .name = "grade",
        .summary = "Grade a class's submissions, each in a sandbox",
        .parameters =
            {{"--day DAYS", "the lesson to score, or a range such as 5-9"},
             {"[FORK...]", "folders, zip files or git URLs"},
             {"[--out DIR]", "where the results go (grades)"},
             {"[--roster FILE]", "a CSV file with a row for each student"},
             {"[--url PATTERN]", "each one's repository, with {column} for a cell of the roster"},
             {"[--path PATH]", "where in a submission its engine/ is (work)"},
             {"[--deadline TIME]", "grade the last commit up to this time; local without a zone"},
             {"[--tests DIR]", "hidden tests, in files named like 09_more.cpp"},
             {"[--marks COLUMN]", "the roster's column of marks that you give (marks)"},
             {"[--marks-out-of N]", "their maximum; without it they are a bonus"},
             {"[--assignment NAME]", "the column's title in the gradebook"},
             {"[--time-limit SECONDS]", "of processor time, for each test (3)"},
             {"[--jobs N]", "how many submissions to grade at once (one for each core)"},
             {"[--shard I/N]", "grade only the Ith of N shares; merge them with `report`"},
             {"[--no-sandbox]", "only for a throw-away container"}},
        .examples = {"grade --day 9 forks/* --out grades",
                     "grade --day 5-9 --roster class.csv --deadline '2027-03-01 23:59'",
                     "grade --day 9 --roster class.csv --url 'https://example.edu/hw-{username}'"},
        .run = std::move(run),
        .details =
            "Run it again with the same --out to resume, or to regrade what has changed.\n"
            "The exit status is 1 if a fault of the grader's left anyone ungraded.\n"
            "docs/instructors.md has the details."};
}

inline Command reportCommand(Action run = inGradingProgram("report")) {
    return {
        .name = "report",
        .summary = "Merge the shards of a grading run, and write its reports",
        .parameters = {{"DIR...", "the --out folder of each shard, or of one whole run"},
                       {"--out OUT", "where the merged results go"},
                       {"[--gradescope FILE]", "also write one student's results for Gradescope"}},
        .examples = {"report shard-1 shard-2 --out grades"},
        .run = std::move(run)};
}

inline Command autograderCommand(Action run = inGradingProgram("autograder")) {
    return {.name = "autograder",
            .summary = "Write an autograder for Gradescope or GitHub Actions",
            .parameters = {{"SERVICE", "gradescope or actions"},
                           {"--day DAYS", "the lesson to score, or a range such as 5-9"},
                           {"[--out DIR]", "where the files go (autograder)"},
                           {"[--tests DIR]", "hidden tests, as for `grade`"},
                           {"[--shards N]", "how many Actions jobs share the class (4)"}},
            .examples = {"autograder gradescope --day 9", "autograder actions --day 9 --shards 8"},
            .run = std::move(run)};
}

}  // namespace course
