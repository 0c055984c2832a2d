#include <algorithm>

#include "course/base/text.hpp"
#include "course/grade/reports/reports.hpp"

namespace course {
namespace {

// A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text.
std::string csvCell(std::string text) {
    const bool isNumber =
        text.find_first_not_of("0123456789.", 1) == std::string::npos && text.starts_with('-');
    if (text.find_first_of("=+-@\t\r") == 0 && !isNumber) {
        text.insert(0, "'");
    }
    return text.find_first_of(",;\"\n\t") == std::string::npos
               ? text
               : '"' + replaceAll(text, "\"", "\"\"") + '"';
}

std::string csvRow(std::vector<std::string> cells) {
    std::transform(cells.begin(), cells.end(), cells.begin(), csvCell);
    return join(cells, ",") + "\r\n";
}

// Moodle finds students by one column, and a single blank in it aborts the import.
std::pair<std::string, std::string Identity::*> moodleKey(const Gradebook& book) {
    const std::vector<std::pair<std::string, std::string Identity::*>> keys{
        {"email", &Identity::email},
        {"idnumber", &Identity::number},
        {"username", &Identity::login}};
    for (const auto& key : keys) {
        if (std::none_of(
                book.students.begin(), book.students.end(),
                [&](const StudentGrade& student) { return (student.who.*key.second).empty(); })) {
            return key;
        }
    }
    return {"username", &Identity::id};
}

}  // namespace

std::string gradesCsv(const Gradebook& book) {
    std::string csv = csvRow(
        {"id", "name", "status", "score", "max_score", "marks", "commit", "remarks", "flags"});
    for (const StudentGrade& student : book.students) {
        csv +=
            csvRow({student.who.id, student.who.name, statusName(student.status),
                    scoreText(student.score()), scoreText(book.maxScore), scoreText(student.marks),
                    student.commit, join(remarksOn(student), " "), join(student.flags, "; ")});
    }
    return csv;
}

// Canvas reads these five by position. ID is its own, so only one from its export may go there.
std::string canvasCsv(const Gradebook& book) {
    std::string csv =
        csvRow({"Student", "ID", "SIS User ID", "SIS Login ID", "Section", book.assignment}) +
        csvRow({"Points Possible", "", "", "", "", scoreText(book.maxScore)});
    for (const StudentGrade& student : book.students) {
        const Identity& who = student.who;
        const bool isKnown = !who.canvasId.empty() || !who.number.empty() || !who.login.empty();
        csv +=
            csvRow({who.name.empty() ? who.id : who.name, who.canvasId, who.number,
                    isKnown ? who.login : who.id, who.section, scoreText(student.scoreToImport())});
    }
    return csv;
}

std::string moodleCsv(const Gradebook& book) {
    const auto [header, field] = moodleKey(book);
    std::string csv = csvRow({header, book.assignment});
    for (const StudentGrade& student : book.students) {
        csv += csvRow({student.who.*field, scoreText(student.scoreToImport())});
    }
    return csv;
}

}  // namespace course
