#pragma once

#include <string>
#include <vector>

#include "course/lessons/lesson.hpp"
#include "course/merging/merge.hpp"

namespace course {

// The three versions of one C++ file that `next` combines, all with plain line ends.
struct SourceVersions {
    std::string base{};   // the starter that the learner was given
    std::string yours{};  // what they made of it
    std::string ours{};   // the next starter
};

// An exercise, which is merged whole and by name, never line by line.
struct OwnedFunction {
    enum class Fate {
        KeepYours,
        KeepYourBody,  // it is set again, perhaps with another signature
        FollowOurs,    // it was supplied, so it follows ours unless the learner has touched it
        TakeOurs,
    };

    Exercise exercise{};
    Fate fate = Fate::KeepYours;
};

// Merges the functions as their fates say, and the rest of the file statement by statement. An
// exercise that is still as it started keeps its TODO.
Merged mergeSource(SourceVersions versions, const std::vector<OwnedFunction>& owned);

}  // namespace course
