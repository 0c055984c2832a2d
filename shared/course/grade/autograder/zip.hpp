#pragma once

#include "course/source/file_set.hpp"

namespace course {

// Writes the files as a zip, in which those that start with #! are executable.
void writeZip(const fs::path& file, const FileSet& files);

}  // namespace course
