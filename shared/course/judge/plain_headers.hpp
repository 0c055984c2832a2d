#pragma once

#include "course/source/file_set.hpp"

namespace course {

// A changed header would have everything compiled again. Yet most changes are a comment or a new
// helper function, which cannot alter the object code of anything that never names it.
//
// Returns the baseline's text of each header that `sources` has changed, provided that all of them
// differ only in layout, comments, standard includes, and plain functions whose names are nowhere
// in `baseline` or `tests`. Otherwise it returns nothing.
FileSet plainHeadersOf(const FileSet& sources, const FileSet& baseline, const FileSet& tests);

}  // namespace course
