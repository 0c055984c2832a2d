#include "course/grade/scoring/assignment.hpp"

#include <algorithm>

#include "course/base/error.hpp"

namespace course {

std::string Assignment::days() const {
    return firstDay == lastDay ? std::to_string(lastDay) : fmt::format("{}-{}", firstDay, lastDay);
}

int Assignment::points() const {
    int total = 0;
    for (const std::vector<TestFile>* files : {&tests, &hiddenTests}) {
        for (const LessonTest& test : testsIn(*files)) {
            total += scores(test.lesson) ? test.points : 0;
        }
    }
    return total;
}

Assignment readAssignment(const Course& course, const Arguments& arguments) {
    const std::string days = arguments.text("--day");
    const std::size_t dash = days.find('-');
    Assignment assignment{.firstDay = lessonDay(course, days.substr(0, dash)),
                          .lastDay = lessonDay(course, days.substr(dash + 1))};
    if (assignment.firstDay > assignment.lastDay) {
        throw Error("--day {} runs backwards; try {}-{}", days, assignment.lastDay,
                    assignment.firstDay);
    }
    assignment.tests = lessonTests(course, 1, assignment.lastDay);
    for (int day = assignment.firstDay; day <= assignment.lastDay; ++day) {
        if (!lessonTestFile(course, day)) {
            throw Error("tests/lessons has no tests for day {}", day);
        }
        const std::vector<Exercise> exercises = readLesson(course, day).exercises;
        assignment.exercises.insert(assignment.exercises.end(), exercises.begin(), exercises.end());
    }
    if (arguments.has("--tests")) {
        const fs::path folder = arguments.text("--tests");
        assignment.hiddenTests = readTestFiles(folder, assignment.firstDay, assignment.lastDay);
        if (testsIn(assignment.hiddenTests).empty()) {
            throw Error("{} has no tests for day {}; name a file of them like {:02}_more.cpp",
                        folder.string(), days, assignment.lastDay);
        }
    }
    return assignment;
}

}  // namespace course
