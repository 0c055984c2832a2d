#pragma once

#include <string>
#include <vector>

#include "course/lessons/work_record.hpp"
#include "course/source/file_set.hpp"

namespace course {

// A learner's files, moved on by a day. Nothing has been written yet.
struct Advance {
    FileSet files{};
    WorkRecord record{};
    std::vector<std::string> notes{};      // what happened to code that they wrote
    std::vector<std::string> conflicts{};  // each names a file, and says what to do about it
};

// Brings what changed from `base`, the starter that they were given, to `ours`, the next day's,
// into `yours`. Throws Error if something of their own is in the way of something new.
Advance advanceWork(const Course& course, const WorkRecord& record, const FileSet& base,
                    const FileSet& yours, const FileSet& ours);

}  // namespace course
