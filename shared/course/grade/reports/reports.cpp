#include "course/grade/reports/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/grade/scoring/similarity.hpp"
#include "course/judge/digest.hpp"

namespace course {
namespace {

// An id may hold anything. One that had to be altered gets a suffix, so that no two collide.
std::string fileNameFor(const std::string& id) {
    std::string name = id.substr(0, 80);
    std::replace_if(
        name.begin(), name.end(),
        [](unsigned char letter) {
            return std::isalnum(letter) == 0 && letter != '-' && letter != '@' && letter != '.';
        },
        '_');
    if (name.starts_with('.') || name.starts_with('-')) {
        name.front() = '_';
    }
    return (name == id ? name : name + "-" + Digest().add(id).hex().substr(0, 8)) + ".txt";
}

void printTable(const Gradebook& book) {
    std::size_t width = 7;
    for (const StudentGrade& student : book.students) {
        width = std::clamp<std::size_t>(student.who.id.size(), width, 40);
    }
    fmt::print("{}\n", styled(Style::Bold,
                              fmt::format("{:<{}}  {:>9}  Remarks", "Student", width, "Score")));
    for (const StudentGrade& student : book.students) {
        const std::string score = fmt::format(
            "{}/{}", student.score() ? scoreText(student.score()) : "-", scoreText(book.maxScore));
        const Style style = student.status != Status::Graded   ? Style::Red
                            : student.score() >= book.maxScore ? Style::Green
                                                               : Style::Yellow;
        fmt::print("{:<{}}  {}  {}\n", student.who.id, width,
                   styled(style, fmt::format("{:>9}", score)), shortRemarks(student));
    }
}

}  // namespace

std::string shortRemarks(const StudentGrade& student) {
    if (student.status != Status::Graded) {
        return statusName(student.status) + ": " + split(student.reason, '\n').front();
    }
    std::map<std::string, int> counts;
    for (const GradedTest& test : student.tests) {
        ++counts[test.supplied ? "supplied" : replaceAll(test.verdict, "_", " ")];
    }
    counts.erase("passed");
    std::vector<std::string> remarks;
    remarks.reserve(counts.size());
    for (const auto& [verdict, count] : counts) {
        remarks.push_back(fmt::format("{} {}", count, verdict));
    }
    if (!student.broken.empty()) {
        remarks.push_back(fmt::format("broke lesson {}{}", student.broken.front().lesson,
                                      student.broken.size() > 1 ? " and more" : ""));
    }
    if (!student.lateCommits.empty()) {
        remarks.emplace_back("late commits");
    }
    if (!student.flags.empty()) {
        remarks.emplace_back("flagged");
    }
    return join(remarks, ", ");
}

std::vector<std::string> remarksOn(const StudentGrade& student) {
    std::vector<std::string> remarks;
    if (student.status == Status::Missing) {
        remarks.push_back("There was nothing to grade: " + student.reason);
    } else if (student.status == Status::GraderError) {
        remarks.push_back(fmt::format(
            "The grader failed, through no fault of the student's{}: {}",
            student.tests.empty() ? "" : ", so this is an earlier run's score", student.reason));
    }
    remarks.insert(remarks.end(), student.notes.begin(), student.notes.end());
    for (const GradedTest& test : student.broken) {
        remarks.push_back(
            fmt::format("Lesson {} is broken: {} ({}).", test.lesson, test.name, test.verdict));
    }
    for (const Commit& commit : student.lateCommits) {
        remarks.push_back(fmt::format("Commit {}, of {}, is after the deadline and was not graded.",
                                      commit.hash.substr(0, 10), commit.time));
    }
    return remarks;
}

int publishGrades(Gradebook book, const fs::path& folder) {
    flagSimilarCode(book);
    printTable(book);
    writeGradebook(folder / gradebookName, book);
    writeFile(folder / "grades.csv", gradesCsv(book));
    writeFile(folder / "canvas.csv", canvasCsv(book));
    writeFile(folder / "moodle.csv", moodleCsv(book));
    writeFile(folder / "junit.xml", junitXml(book));
    writeFile(folder / "report.html", htmlReport(book));
    for (const StudentGrade& student : book.students) {
        writeFile(folder / "feedback" / fileNameFor(student.who.id), feedbackText(book, student));
    }

    const auto count = [&](Status status) {
        return std::count_if(book.students.begin(), book.students.end(),
                             [&](const StudentGrade& student) { return student.status == status; });
    };
    fmt::print("\n{} graded, {} missing, {} grader errors{}. See {}\n", count(Status::Graded),
               count(Status::Missing), count(Status::GraderError),
               book.shards > 1 ? fmt::format(" in shard {}/{}", book.shard, book.shards) : "",
               (folder / "report.html").string());
    if (!book.deadline.empty()) {
        fmt::print("The deadline was {}.\n", book.deadline);
    }
    return count(Status::GraderError) > 0 ? 1 : 0;
}

}  // namespace course
