#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "course/base/files.hpp"

namespace course {

// Files held in memory: the bytes of each, by a relative path such as "engine/vector2.cpp".
using FileSet = std::map<std::string, std::string>;

// The files in `root / folder`, by their paths from `root`. A missing folder has none.
FileSet readFileSet(const fs::path& root, const std::string& folder = {});

// Writes each file below `root`, leaving equal files and all others untouched.
void writeFileSet(const fs::path& root, const FileSet& files);

// Removes `root / file`, and the folders below `root` that this leaves empty.
void removeFileAndEmptyFolders(const fs::path& root, const fs::path& file);

std::optional<std::string> contentsOf(const FileSet& files, const std::string& path);

// The NAME of "games/NAME/...", and nothing for any other path.
std::optional<std::string> gameOf(std::string_view path);

bool isCppFile(std::string_view path);

// Git's rule: text has no zero byte.
bool isBinary(std::string_view contents);

}  // namespace course
