#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "course/base/text.hpp"
#include "course/grade/reports/reports.hpp"
#include "course/site/html.hpp"

namespace course {
namespace {

// Everyone who has tests has the same ones, in the same order.
const std::vector<GradedTest>& columnsOf(const Gradebook& book) {
    static const std::vector<GradedTest> none;
    const auto student = std::find_if(book.students.begin(), book.students.end(),
                                      [](const StudentGrade& each) { return !each.tests.empty(); });
    return student == book.students.end() ? none : student->tests;
}

std::vector<double> sortedScores(const Gradebook& book) {
    std::vector<double> scores;
    for (const StudentGrade& student : book.students) {
        if (const std::optional<double> score = student.scoreToImport()) {
            scores.push_back(*score);
        }
    }
    std::sort(scores.begin(), scores.end());
    return scores;
}

std::string figuresHtml(const Gradebook& book) {
    std::string html;
    const auto add = [&](std::string_view label, const auto& value) {
        html += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", label, value);
    };
    const auto count = [&](const auto& test) {
        return std::count_if(book.students.begin(), book.students.end(), test);
    };
    add("Graded", count([](const StudentGrade& each) { return each.status == Status::Graded; }));
    add("Missing", count([](const StudentGrade& each) { return each.status == Status::Missing; }));
    add("Grader errors",
        count([](const StudentGrade& each) { return each.status == Status::GraderError; }));
    add("Flagged", count([](const StudentGrade& each) { return !each.flags.empty(); }));
    if (const std::vector<double> scores = sortedScores(book); !scores.empty()) {
        const double median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
        add("Median",
            fmt::format("{} <small>of {}</small>", scoreText(median), scoreText(book.maxScore)));
        add("Mean", fmt::format("{:.1f}", std::accumulate(scores.begin(), scores.end(), 0.0) /
                                              std::ssize(scores)));
    }
    return html;
}

// A bar for each ten percent, and one for full marks.
std::string histogramHtml(const Gradebook& book) {
    std::array<int, 11> counts{};
    for (const double score : sortedScores(book)) {
        ++counts[static_cast<std::size_t>(
            std::min(10.0, 10 * score / std::max(book.maxScore, 1.0)))];
    }
    const int highest = std::max(1, *std::max_element(counts.begin(), counts.end()));
    std::string html;
    for (std::size_t bar = 0; bar < counts.size(); ++bar) {
        html += fmt::format(
            "<div><b>{}</b><i style=\"height:{:.2f}rem\"></i><span "
            "class=\"faint\">{}{}</span></div>",
            counts[bar] > 0 ? std::to_string(counts[bar]) : "", 0.1 + 9.0 * counts[bar] / highest,
            10 * bar, bar < 10 ? "+" : "");
    }
    return html;
}

// Code that does not compile says nothing about any one rule, so it is not counted.
std::string missedHtml(const Gradebook& book) {
    constexpr std::size_t mostShown = 7;
    std::map<std::string, std::pair<int, int>> missedAndTried;
    for (const StudentGrade& student : book.students) {
        for (const GradedTest& test : student.tests) {
            if (test.verdict != "build_failed" && !test.supplied) {
                missedAndTried[test.name].first += test.passed() ? 0 : 1;
                ++missedAndTried[test.name].second;
            }
        }
    }
    std::vector<std::pair<std::string, std::pair<int, int>>> rules(missedAndTried.begin(),
                                                                   missedAndTried.end());
    std::erase_if(rules, [](const auto& rule) { return rule.second.first == 0; });
    std::stable_sort(rules.begin(), rules.end(),
                     [](const auto& a, const auto& b) { return a.second.first > b.second.first; });
    rules.resize(std::min(rules.size(), mostShown));
    std::string html;
    for (const auto& [name, counts] : rules) {
        html += fmt::format(
            "<tr><td>{}</td><td><i style=\"width:{}%\"></i></td><td>{} of {}</td></tr>\n",
            escapeHtml(name), 100 * counts.first / counts.second, counts.first, counts.second);
    }
    return html.empty() ? "<tr><td>No code that compiled missed any.</td></tr>" : html;
}

std::string cellHtml(const StudentGrade& student, std::size_t index) {
    static const std::map<std::string, std::string> signs{
        {"failed", "✗"}, {"crashed", "!"}, {"timed_out", "∞"}, {"build_failed", "B"}};
    const GradedTest& test = student.tests[index];
    if (test.supplied || !signs.contains(test.verdict)) {
        return test.supplied ? "<td class=\"supplied\">S</td>" : "<td class=\"passed\">✓</td>";
    }
    return fmt::format(
        "<td class=\"{}\"><a href=\"#s{}{}\">{}</a></td>", test.verdict, student.position,
        test.verdict == "build_failed" ? "" : fmt::format("-{}", index), signs.at(test.verdict));
}

bool hasDetails(const StudentGrade& student) {
    return !student.flags.empty() || !remarksOn(student).empty() ||
           !std::all_of(student.tests.begin(), student.tests.end(),
                        [](const GradedTest& test) { return test.passed(); });
}

std::string gridHtml(const Gradebook& book) {
    const std::vector<GradedTest>& columns = columnsOf(book);
    std::string html = "<thead><tr><th>Student</th><th>Score</th>";
    for (std::size_t index = 0; index < columns.size(); ++index) {
        html += fmt::format("<th title=\"{}\">{}</th>", escapeHtml(columns[index].name), index + 1);
    }
    html += "<th></th></tr></thead>\n";
    for (const StudentGrade& student : book.students) {
        const std::string id = escapeHtml(student.who.id);
        html += fmt::format(
            "<tr><th>{}</th><td>{}</td>",
            hasDetails(student) ? fmt::format("<a href=\"#s{}\">{}</a>", student.position, id) : id,
            scoreText(student.scoreToImport()));
        for (std::size_t index = 0; index < student.tests.size(); ++index) {
            html += cellHtml(student, index);
        }
        html += fmt::format("<td colspan=\"{}\">{}</td></tr>\n",
                            student.tests.empty() ? columns.size() + 1 : 1,
                            escapeHtml(shortRemarks(student)));
    }
    return html;
}

std::string testListHtml(const Gradebook& book) {
    std::string html;
    for (const GradedTest& test : columnsOf(book)) {
        html +=
            fmt::format("<li>{} <small>day {}, {} points{}</small></li>\n", escapeHtml(test.name),
                        test.lesson, test.points, test.hidden ? ", hidden" : "");
    }
    return html;
}

// One failure to compile is enough for each lesson.
std::string failuresHtml(const StudentGrade& student, const std::vector<GradedTest>& tests,
                         bool areLinked) {
    std::string html;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const GradedTest& test = tests[index];
        const bool repeats = index > 0 && test.verdict == "build_failed" &&
                             contains(tests[index - 1].message, test.message);
        if (!test.passed() && !repeats) {
            html += fmt::format(
                "<p{}>{} <small>day {}, {}</small></p><pre>{}</pre>\n",
                areLinked ? fmt::format(" id=\"s{}-{}\"", student.position, index) : "",
                escapeHtml(test.name), test.lesson, escapeHtml(replaceAll(test.verdict, "_", " ")),
                escapeHtml(test.message));
        }
    }
    return html;
}

std::string detailsHtml(const Gradebook& book) {
    std::string html;
    for (const StudentGrade& student : book.students) {
        if (!hasDetails(student)) {
            continue;
        }
        html += fmt::format("<article id=\"s{}\"><h3>{} <small>{} {}</small></h3><ul>",
                            student.position, escapeHtml(student.who.id),
                            escapeHtml(student.who.name), escapeHtml(student.commit));
        for (const std::string& remark : remarksOn(student)) {
            html += "<li>" + escapeHtml(remark) + "</li>";
        }
        for (const std::string& flag : student.flags) {
            html += "<li><b>Flag:</b> " + escapeHtml(flag) + "</li>";
        }
        html += "</ul>" + failuresHtml(student, student.tests, true) +
                failuresHtml(student, student.broken, false) + "</article>\n";
    }
    return html;
}

}  // namespace

std::string htmlReport(const Gradebook& book) {
    const std::string subtitle =
        (book.deadline.empty() ? "No deadline" : "Deadline: " + book.deadline) +
        (book.shards > 1 ? fmt::format(" · only shard {}/{}", book.shard, book.shards) : "");
    return fillForm(readFile(DAYBREAK_SOURCE "/shared/course/grade/reports/report.html"),
                    {{"title", escapeHtml(book.assignment)},
                     {"subtitle", escapeHtml(subtitle)},
                     {"figures", figuresHtml(book)},
                     {"histogram", histogramHtml(book)},
                     {"missed", missedHtml(book)},
                     {"grid", gridHtml(book)},
                     {"tests", testListHtml(book)},
                     {"details", detailsHtml(book)}});
}

}  // namespace course
