#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "course/merging/pieces.hpp"

namespace course {

using PieceRun = std::span<const Piece>;

// What one side of a merge did to the base. What replaces a run of pieces counts as added before
// the first of them. It points into `side`, which must outlive it.
struct SideEdits {
    SideEdits(PieceRun base, PieceRun side);

    // Whether the gap before piece `index` lies strictly inside a removed run.
    bool spansGap(std::size_t index) const;

    // This side's version of the base pieces from `first` up to `last`.
    std::vector<Piece> between(std::size_t first, std::size_t last) const;

    std::vector<const Piece*> kept;  // for each base piece; null if it was removed
    std::vector<PieceRun> added;     // before each base piece, and after the last
};

}  // namespace course
