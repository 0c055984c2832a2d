#pragma once

#include <optional>

#include "course/grade/input/deadline.hpp"
#include "course/grade/input/roster.hpp"
#include "course/grade/input/unpacker.hpp"

namespace course {

struct FetchOptions {
    fs::path workPath = "work";
    std::optional<Deadline> deadline{};
};

// Returns the folder that holds the student's engine/, unpacking it into `scratch` if need be, and
// notes in `grade` which commit that is. Throws Missing if there is none, and Rejection if it is
// past the limits or leads outside the submission.
fs::path fetchWork(const Student& student, const FetchOptions& options, const fs::path& scratch,
                   StudentGrade& grade);

}  // namespace course
