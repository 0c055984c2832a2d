#pragma once

#include <string>

#include "course/base/course.hpp"
#include "course/source/file_set.hpp"

namespace course {

// The engine and games of a stage as they are now, leaving out files that git is told to ignore.
FileSet stageFiles(const Stage& stage);

// The same as they were in a commit. Throws Error if git knows no such commit.
FileSet committedStageFiles(const Stage& stage, const std::string& revision);

}  // namespace course
