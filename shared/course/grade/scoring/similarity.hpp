#pragma once

#include <map>
#include <string>
#include <vector>

#include "course/grade/gradebook.hpp"
#include "course/lessons/lesson.hpp"
#include "course/source/file_set.hpp"

namespace course {

// Below this many tokens, two people may well write a function alike.
constexpr std::size_t shortestComparedFunction = 50;

// A digest of each exercise that is long enough to compare, by its name. Layout, comments and the
// names of locals and parameters make no difference to it.
std::map<std::string, std::string> fingerprintsOf(const FileSet& sources,
                                                  const std::vector<Exercise>& exercises);

// Sets each student's flags from the fingerprints. No score changes.
void flagSimilarCode(Gradebook& book);

}  // namespace course
