#pragma once

#include <functional>
#include <map>
#include <string>

#include "course/base/course.hpp"

namespace course {

// Has `fill` write a folder, which appears complete or not at all. Throws Error, before calling it,
// unless `folder` is missing or empty.
void createFolder(const fs::path& folder, const std::function<void(const fs::path&)>& fill);

// Copies the files of templates/NAME, replacing each key by its value in their text. A file's name
// loses the ending `.in`.
void writeTemplate(const Course& course, const std::string& name, const fs::path& folder,
                   const std::map<std::string, std::string>& replacements);

}  // namespace course
