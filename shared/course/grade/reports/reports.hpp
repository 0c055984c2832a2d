#pragma once

#include <string>
#include <vector>

#include "course/grade/gradebook.hpp"

namespace course {

// Flags similar code, writes grades.json and every report into the folder, and prints the table.
// Returns the exit status: 1 if a fault of the grader's left anyone ungraded.
int publishGrades(Gradebook book, const fs::path& folder);

std::string gradesCsv(const Gradebook& book);
std::string canvasCsv(const Gradebook& book);
std::string moodleCsv(const Gradebook& book);
std::string junitXml(const Gradebook& book);
std::string htmlReport(const Gradebook& book);

// These two are for the student, so they tell nothing of hidden tests but their verdicts, and
// nothing of flags. The second throws Error unless the book has one student, who has a score.
std::string feedbackText(const Gradebook& book, const StudentGrade& student);
std::string gradescopeResults(const Gradebook& book);

// What there is to say of a student beyond their tests, a sentence at a time.
std::vector<std::string> remarksOn(const StudentGrade& student);

// The same for a table: "3 failed, 1 crashed, broke lesson 7, flagged".
std::string shortRemarks(const StudentGrade& student);

}  // namespace course
