#include "course/merging/side_edits.hpp"

#include <algorithm>
#include <optional>

namespace course {
namespace {

// For each piece of `base`, its place in `side` if it is still there: a longest common subsequence.
std::vector<std::optional<std::size_t>> matchPieces(PieceRun base, PieceRun side) {
    std::vector<std::vector<int>> common(base.size() + 1, std::vector<int>(side.size() + 1));
    for (std::size_t b = base.size(); b-- > 0;) {
        for (std::size_t s = side.size(); s-- > 0;) {
            common[b][s] = base[b].key == side[s].key
                               ? common[b + 1][s + 1] + 1
                               : std::max(common[b + 1][s], common[b][s + 1]);
        }
    }
    std::vector<std::optional<std::size_t>> places(base.size());
    for (std::size_t b = 0, s = 0; b < base.size() && s < side.size();) {
        if (base[b].key == side[s].key) {
            places[b++] = s++;
        } else if (common[b + 1][s] > common[b][s + 1]) {
            ++b;
        } else {
            ++s;
        }
    }
    return places;
}

}  // namespace

SideEdits::SideEdits(PieceRun base, PieceRun side) : kept(base.size()), added(base.size() + 1) {
    const auto places = matchPieces(base, side);
    std::size_t gap = 0;
    std::size_t next = 0;
    for (std::size_t index = 0; index < base.size(); ++index) {
        if (const auto place = places[index]) {
            added[gap] = side.subspan(next, *place - next);
            kept[index] = &side[*place];
            gap = index + 1;
            next = *place + 1;
        }
    }
    added[gap] = side.subspan(next);
}

bool SideEdits::spansGap(std::size_t index) const {
    return index > 0 && index < kept.size() && !kept[index - 1] && !kept[index];
}

std::vector<Piece> SideEdits::between(std::size_t first, std::size_t last) const {
    std::vector<Piece> pieces;
    for (std::size_t index = first; index < last; ++index) {
        pieces.insert(pieces.end(), added[index].begin(), added[index].end());
        if (kept[index]) {
            pieces.push_back(*kept[index]);
        }
    }
    return pieces;
}

}  // namespace course
