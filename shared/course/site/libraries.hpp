#pragma once

#include "course/base/course.hpp"
#include "course/source/file_set.hpp"

namespace course {

// The site's copies of the libraries in package.json, with their licences. The first call has npm
// install them, at the locked versions, into the build folder.
FileSet siteLibraries(const Course& course);

}  // namespace course
