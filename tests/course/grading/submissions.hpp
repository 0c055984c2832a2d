#pragma once

#include <functional>
#include <string>
#include <vector>

#include "course/grading/classroom.hpp"

namespace course {

// A kind of submission that graders get wrong, and what is right for it. Day 2 is out of 6.
struct Kind {
    std::string name{};
    FileSet work{};
    double score = 0;
    std::string verdict = "passed";  // of the first test, which calls `area`
    std::string told{};              // part of the student's feedback
    Status status = Status::Graded;

    // Hands it in under that id, if that takes more than writing `work` to a folder.
    std::function<std::string(const std::string& id, const FileSet& work)> handIn{};
};

// The deadline that the kinds are to be graded with.
constexpr const char* classDeadline = "2027-03-01T12:00Z";

std::vector<Kind> kindsOfSubmission(const Classroom& room);

// Hands in that many, going round the kinds, no two with the same text. Writes roster.csv, and
// returns the kind of each in its order.
std::vector<Kind> enrolClass(const Classroom& room, std::size_t size);

// Checks the grades in that folder against the kinds.
void checkGrades(const Classroom& room, const std::string& out, const std::vector<Kind>& kinds);

}  // namespace course
