#pragma once

#include "course/source/file_set.hpp"

namespace course {

// Throws Error if the folder holds something other than a site of ours. Hidden files and a CNAME,
// which a checkout for GitHub Pages has, do not count.
void checkCanHoldSite(const fs::path& folder);

// Writes the files, and removes those that an earlier site there had and this one has not, which
// may be the solutions of later days. Anything else in the folder is left alone.
void writeSite(const fs::path& folder, const FileSet& site);

}  // namespace course
