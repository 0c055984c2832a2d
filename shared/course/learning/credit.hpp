#pragma once

#include <string_view>

#include "course/lessons/work_record.hpp"

namespace course {

// Call this when our solution is about to overwrite theirs in `source` without their asking. They
// keep the credit for an exercise that they had written; any other is recorded as supplied.
void noteUnlessWritten(const Course& course, WorkRecord& record, const Exercise& exercise,
                       std::string_view source);

}  // namespace course
