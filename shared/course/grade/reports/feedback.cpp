// What a student is told.
#include <nlohmann/json.hpp>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/reports/reports.hpp"

namespace course {
namespace {

std::vector<GradedTest> asStudentSeesThem(std::vector<GradedTest> tests) {
    int hidden = 0;
    for (GradedTest& test : tests) {
        if (test.hidden) {
            test.name = fmt::format("hidden test {}", ++hidden);
            test.message.clear();
        }
        if (test.supplied) {
            test.message = "This code was supplied ready-made, so it earns nothing.";
        }
    }
    return tests;
}

std::string indented(const std::string& message) {
    return message.empty() ? "" : "      " + replaceAll(message, "\n", "\n      ") + "\n";
}

// The grader's own faults name the instructor's files.
std::vector<std::string> remarksForStudent(StudentGrade student) {
    if (student.status == Status::GraderError) {
        student.reason = "your instructor has the details.";
    }
    return remarksOn(student);
}

}  // namespace

std::string feedbackText(const Gradebook& book, const StudentGrade& student) {
    std::string text = fmt::format("{}: {}\n", book.assignment,
                                   student.who.name.empty() ? student.who.id : student.who.name);
    text += student.score() ? fmt::format("Score: {} of {}\n", scoreText(student.score()),
                                          scoreText(book.maxScore))
                            : "Not graded yet\n";
    if (student.marks) {
        text += fmt::format("Of which from the instructor: {}\n", scoreText(student.marks));
    }
    if (!student.commit.empty()) {
        text += fmt::format("Commit: {}\n", student.commit);
    }
    if (!book.deadline.empty()) {
        text += fmt::format("Deadline: {}\n", book.deadline);
    }
    for (const std::string& remark : remarksForStudent(student)) {
        text += remark + "\n";
    }
    text += "\n";
    for (const GradedTest& test : asStudentSeesThem(student.tests)) {
        text += fmt::format("{} {:>5}  {}{}\n{}", test.passed() ? "✓" : "✗",
                            test.points > 0 ? fmt::format("{}/{}", test.score(), test.points) : "",
                            test.name,
                            test.passed() ? "" : " (" + replaceAll(test.verdict, "_", " ") + ")",
                            indented(test.message));
    }
    for (const GradedTest& test : student.broken) {
        text += fmt::format("✗ lesson {}: {}\n{}", test.lesson, test.name, indented(test.message));
    }
    return text;
}

std::string gradescopeResults(const Gradebook& book) {
    if (book.students.size() != 1 || book.students.front().status == Status::GraderError) {
        throw Error("Gradescope takes the results of exactly one student, who has been graded");
    }
    const StudentGrade& student = book.students.front();
    nlohmann::json tests = nlohmann::json::array();
    for (const GradedTest& test : asStudentSeesThem(student.tests)) {
        tests.push_back({{"name", test.name},
                         {"name_format", "text"},
                         {"number", fmt::format("{}.{}", test.lesson, tests.size() + 1)},
                         {"score", test.score()},
                         {"max_score", test.points},
                         {"status", test.passed() && !test.supplied ? "passed" : "failed"},
                         {"output", test.message},
                         {"output_format", "text"},
                         {"visibility", test.hidden ? "after_published" : "visible"}});
    }
    return nlohmann::json{{"score", student.score().value_or(0)},
                          {"output", join(remarksForStudent(student), "\n")},
                          {"output_format", "text"},
                          {"visibility", "visible"},
                          {"stdout_visibility", "hidden"},
                          {"tests", tests}}
        .dump(2);
}

}  // namespace course
