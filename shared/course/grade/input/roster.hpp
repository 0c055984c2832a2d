#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/grade/gradebook.hpp"

namespace course {

struct Student {
    Identity who{};
    std::string listedAt{};  // "row 4", or the fork as it was named

    std::string source{};        // a folder, a zip file or a git URL
    std::string whyNoSource{};   // if that is empty
    std::string pinnedCommit{};  // to be graded, whatever the deadline
    std::optional<double> marks{};
};

struct RosterOptions {
    std::string urlPattern{};
    std::string marksColumn{};  // by default "marks", if there is one
    std::optional<int> marksOutOf{};
};

// The students of a roster of one's own, or of one from Classroom 50, GitHub Classroom, Canvas or
// Moodle. Columns are found by their headers. Throws an Error that names the row and the cause.
std::vector<Student> readRoster(const fs::path& file, const RosterOptions& options);

// A student for each fork, named after it.
std::vector<Student> studentsOfForks(const std::vector<std::string>& forks);

// Gives each fork to the student that its name points to. Throws Error unless that is exactly one.
void assignForks(std::vector<Student>& students, const std::vector<std::string>& forks);

// Throws an Error that names both if two have one id, in any letter case.
void requireDistinctIds(const std::vector<Student>& students);

// Whether git would take it for an address and not a path.
bool isGitUrl(const std::string& source);

}  // namespace course
