#pragma once

#include <string>

#include "course/merging/merge.hpp"

namespace course {

// A three-way merge of lines by `git merge-file`. The names label the two sides of a conflict.
Merged mergeLines(const std::string& base, const std::string& first, const std::string& second,
                  const std::string& firstName, const std::string& secondName);

}  // namespace course
