#include <fmt/format.h>

#include <algorithm>

#include "course/authoring/checks/checks.hpp"
#include "course/judge/verdict.hpp"
#include "course/lessons/lesson.hpp"

namespace course {
namespace {

constexpr int fewestScoredTests = 5;

bool isTaggedWith(const LessonTest& test, const Exercise& exercise) {
    return std::ranges::any_of(test.functions,
                               [&](const std::string& tag) { return exercise.answersTo(tag); });
}

void checkTags(const LessonTest& test, const std::vector<Exercise>& standing, Problems& problems) {
    if (test.points > 0 && test.functions.empty()) {
        problems.push_back(fmt::format("the scored test \"{}\" needs an [fn:] tag", test.name));
    }
    for (const std::string& tag : test.functions) {
        if (std::ranges::none_of(standing, [&](const auto& each) { return each.answersTo(tag); })) {
            problems.push_back(fmt::format(
                "the test \"{}\" has [fn:{}], which is in no \"Your task\" table so far", test.name,
                tag));
        }
    }
}

}  // namespace

Problems checkLessonTests(const Course& course, const Stage& day) {
    const Lesson lesson = readLesson(course, day.day);
    const std::vector<Exercise> standing = standingExercises(lessonsThrough(course, day.day));
    const std::vector<LessonTest> tests = testsIn(lessonTests(course, day.day, day.day));
    Problems problems;
    const auto scored =
        std::ranges::count_if(tests, [](const auto& test) { return test.points > 0; });
    if (scored < fewestScoredTests) {
        problems.push_back(
            fmt::format("tests/lessons/{:02}_*.cpp needs {} scored tests, and has {}", day.day,
                        fewestScoredTests, scored));
    }
    for (const LessonTest& test : tests) {
        checkTags(test, standing, problems);
    }
    for (const Exercise& exercise : lesson.exercises) {
        if (std::ranges::none_of(tests, [&](const LessonTest& test) {
                return test.points > 0 && isTaggedWith(test, exercise);
            })) {
            problems.push_back(fmt::format("no scored test has the tag [fn:{}]", exercise.name));
        }
    }
    return problems;
}

}  // namespace course
