#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/base/files.hpp"

// A checkout's backups/ holds numbered folders, such as 007-before-day-10. None is ever changed or
// removed by the tool.
namespace course {

fs::path backupsFolder(const fs::path& root);

// Copies these files of `folder` into a new backup, which appears whole or not at all.
fs::path backUp(const fs::path& root, const std::string& label, const fs::path& folder,
                const std::vector<std::string>& files);

std::optional<fs::path> latestBackup(const fs::path& root, const std::string& label);

}  // namespace course
