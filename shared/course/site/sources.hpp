#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/base/course.hpp"
#include "course/source/file_set.hpp"

namespace course {

// Files that the site's source view shows together: a stage's, or those that all stages share.
struct SourceTree {
    std::string name{};    // "day09", "final", "work" or "shared"
    std::string label{};   // "Day 9: The separating axis test"
    fs::path folder{};     // relative to the course's root
    std::string lesson{};  // the page of its lesson, if it has one
    FileSet files{};
};

// A tree for each of the stages, in their order, and last the shared one.
std::vector<SourceTree> readSourceTrees(const Course& course, const std::vector<Stage>& stages);

// The address that shows a file or folder of the course, if one of the trees has it.
std::optional<std::string> sourceAddress(const std::vector<SourceTree>& trees,
                                         const fs::path& path);

// Adds the data that the source and compare pages load. Equal files are stored once.
void addSourceData(const std::vector<SourceTree>& trees, FileSet& site);

bool isPictureFile(const fs::path& file);

}  // namespace course
