#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/merging/pieces.hpp"

namespace course {

struct Merged {
    std::string text{};
    int conflicts = 0;  // each is marked in the text, as git marks them
};

// Combines the changes that `yours` and `ours` each made to `base`. Unlike a merge of lines, it
// ignores layout, and changes that merely touch, or add things at one place, do not conflict.
Merged mergePieces(const std::vector<Piece>& base, const std::vector<Piece>& yours,
                   const std::vector<Piece>& ours);

bool hasConflictMarkers(std::string_view text);

}  // namespace course
