#pragma once

#include <string>
#include <vector>

#include "course/base/course.hpp"

// What differs between two stages.
namespace course {

// One part of a stage, as it was and as it is. A side is empty where the part does not exist.
struct FolderPair {
    std::string name{};  // "engine" or "games/shooter"
    fs::path before{};
    fs::path after{};
};

// The engine, then each game that may differ. A game is taken from its latest appearance up to
// each stage, so one that a day merely leaves out has not changed. `before` may be
// `Stage{}`, to compare the first day with nothing.
std::vector<FolderPair> foldersToCompare(const Course& course, const Stage& before,
                                         const Stage& after);

struct FileChange {
    std::string file{};  // begins with the pair's name
    int added = 0;       // lines
    int removed = 0;
    bool isBinary = false;
};

// The files that differ, sorted. Line ends are ignored, here and below.
std::vector<FileChange> countChanges(const FolderPair& pair);

// The same as a unified diff, with paths as the course displays them.
std::string unifiedDiff(const Course& course, const FolderPair& pair, bool inColor);

}  // namespace course
