#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/base/files.hpp"

// What grades.json holds. Every report is made from this alone.
namespace course {

// How the gradebooks know a student. Any but `id` may be empty.
struct Identity {
    std::string id{};
    std::string name{};
    std::string email{};
    std::string login{};
    std::string number{};  // the university's
    std::string canvasId{};
    std::string section{};
};

struct GradedTest {
    int lesson = 0;
    std::string name{};
    std::string verdict{};
    std::string message{};
    int points = 0;
    bool hidden = false;
    bool supplied = false;  // its code was given to the student, so it earns nothing

    bool passed() const { return verdict == "passed"; }
    int score() const { return passed() && !supplied ? points : 0; }
};

struct Commit {
    std::string hash{};
    std::string time{};  // as the student's computer had it
};

enum class Status { Graded, Missing, GraderError };

// "graded", "missing" or "grader_error".
std::string statusName(Status status);

struct StudentGrade {
    Identity who{};
    int position = 0;  // in the whole class
    Status status = Status::Graded;
    std::string reason{};  // for any other status

    // After a fault of the grader's these are an earlier run's, or empty if there was none.
    std::vector<GradedTest> tests{};
    std::vector<GradedTest> broken{};  // the first failure of each earlier lesson that has one
    std::optional<double> marks{};     // the instructor's own

    std::string commit{};
    std::vector<Commit> lateCommits{};
    std::vector<std::string> notes{};

    std::map<std::string, std::string> fingerprints{};  // of each exercise long enough to compare
    std::vector<std::string> flags{};                   // for a person to look at

    // Nothing if the grader failed and has no earlier result.
    std::optional<double> score() const;

    // Nothing, too, if there was no submission: whether that is a 0 is the instructor's to say.
    std::optional<double> scoreToImport() const;
};

struct Gradebook {
    std::string assignment{};
    std::string days{};      // "9" or "5-9"
    std::string deadline{};  // with its zone; empty if there is none
    double maxScore = 0;
    std::map<std::string, std::string> referenceFingerprints{};

    int shard = 1;
    int shards = 1;
    std::string classKey{};  // equal for the shards of one run

    std::vector<StudentGrade> students{};
};

constexpr const char* gradebookName = "grades.json";

// Throws an Error that names the file if it is missing, damaged or of a later version.
Gradebook readGradebook(const fs::path& file);
void writeGradebook(const fs::path& file, const Gradebook& book);

std::string formatTests(const std::vector<GradedTest>& tests);
std::vector<GradedTest> parseTests(const std::string& text);

// Valid UTF-8 with no colour codes or other control characters, but for line ends and tabs.
std::string printable(std::string_view text);

// "7" or "7.5"; empty for nothing.
std::string scoreText(std::optional<double> score);

}  // namespace course
