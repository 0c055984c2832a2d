#include "course/merging/merge.hpp"

#include <algorithm>
#include <utility>

#include "course/base/text.hpp"
#include "course/merging/side_edits.hpp"

namespace course {
namespace {

std::vector<std::string> codeKeys(PieceRun pieces) {
    std::vector<std::string> keys;
    for (const Piece& piece : pieces) {
        if (piece.kind != PieceKind::Comment) {
            keys.push_back(piece.key);
        }
    }
    return keys;
}

bool holdsPiece(PieceRun pieces, const Piece& piece) {
    return std::ranges::find(pieces, piece.key, &Piece::key) != pieces.end();
}

// Whether `part` is an unbroken stretch of `run`: both sides made that same addition.
bool alreadyHolds(PieceRun run, PieceRun part) {
    const auto sameKey = [](const Piece& a, const Piece& b) { return a.key == b.key; };
    return std::search(run.begin(), run.end(), part.begin(), part.end(), sameKey) != run.end();
}

// The first access label that is not inside a class which the run itself opens.
PieceRun::iterator firstOwnLabel(PieceRun run) {
    int depth = 0;
    return std::ranges::find_if(run, [&](const Piece& piece) {
        depth += piece.depthChange;
        return depth <= 0 && piece.kind == PieceKind::Label;
    });
}

bool startsNewLine(const Piece& piece) {
    return piece.text.find('\n') < piece.text.find_first_not_of(" \t\n");
}

bool isCommentAtLineEnd(const Piece& piece) {
    return piece.kind == PieceKind::Comment && !startsNewLine(piece);
}

std::string joinedText(PieceRun pieces) {
    std::string text;
    for (const Piece& piece : pieces) {
        text += piece.text;
    }
    return text;
}

std::string asWholeLines(const std::string& text) {
    const std::size_t first = text.find_first_not_of('\n');
    if (first == std::string::npos) {
        return "";
    }
    return text.substr(first) + (text.ends_with('\n') ? "" : "\n");
}

std::string markConflict(PieceRun yours, PieceRun ours) {
    return "\n<<<<<<< yours\n" + asWholeLines(joinedText(yours)) + "=======\n" +
           asWholeLines(joinedText(ours)) + ">>>>>>> the course's";
}

class PieceMerger {
public:
    PieceMerger(PieceRun original, PieceRun yourPieces, PieceRun ourPieces)
        : base(original), yours(original, yourPieces), ours(original, ourPieces) {}

    Merged merge() {
        for (std::size_t first = 0, last = 0; first < base.size(); first = last) {
            last = first + 1;
            while (yours.spansGap(last) || ours.spansGap(last)) {
                ++last;
            }
            mergeRun(first, last);
        }
        writeBoth(yours.added.back(), ours.added.back());
        return result;
    }

private:
    // A run is a piece that both sides kept, or a stretch in which every piece lost a side.
    void mergeRun(std::size_t first, std::size_t last) {
        // What a side added just before a piece that it kept is no change to that piece.
        const auto takeAddition = [first](SideEdits& side) {
            return side.kept[first] ? std::exchange(side.added[first], {}) : PieceRun();
        };
        writeBoth(takeAddition(yours), takeAddition(ours));
        if (yours.kept[first] && ours.kept[first]) {
            const bool yourLayout = yours.kept[first]->text != base[first].text;
            write(yourLayout ? *yours.kept[first] : *ours.kept[first]);
        } else {
            mergeChanges(base.subspan(first, last - first), yours.between(first, last),
                         ours.between(first, last));
        }
    }

    void mergeChanges(PieceRun before, PieceRun yourRun, PieceRun ourRun) {
        if (std::ranges::equal(before, ourRun, {}, &Piece::key, &Piece::key)) {
            writeAll(yourRun);
        } else if (codeKeys(yourRun) == codeKeys(before)) {
            writeNewComments(yourRun, before, ourRun);
            writeAll(ourRun);
        } else if (codeKeys(ourRun) == codeKeys(before) || codeKeys(ourRun) == codeKeys(yourRun)) {
            writeNewComments(ourRun, before, yourRun);
            writeAll(yourRun);
        } else if (codeKeys(before).empty()) {
            writeBoth(yourRun, ourRun);
        } else {
            result.text += markConflict(yourRun, ourRun);
            lineMustEnd = true;
            ++result.conflicts;
        }
    }

    void writeNewComments(PieceRun run, PieceRun before, PieceRun otherRun) {
        for (const Piece& piece : run) {
            if (!holdsPiece(before, piece) && !holdsPiece(otherRun, piece)) {
                write(piece);
            }
        }
    }

    // Yours go last, beside the code that they were written for, except for a comment that ends
    // the line before, and members that a `private:` of ours would capture.
    void writeBoth(PieceRun yourRun, PieceRun ourRun) {
        const bool isSameCode = !codeKeys(yourRun).empty() && codeKeys(yourRun) == codeKeys(ourRun);
        if (isSameCode || alreadyHolds(yourRun, ourRun)) {
            writeAll(yourRun);
            return;
        }
        if (alreadyHolds(ourRun, yourRun)) {
            writeAll(ourRun);
            return;
        }
        const auto split = firstOwnLabel(ourRun) != ourRun.end()
                               ? firstOwnLabel(yourRun)
                               : std::ranges::find_if_not(yourRun, isCommentAtLineEnd);
        writeAll({yourRun.begin(), split});
        writeAll(ourRun);
        writeAll({split, yourRun.end()});
    }

    void writeAll(PieceRun pieces) {
        for (const Piece& piece : pieces) {
            write(piece);
        }
    }

    void write(const Piece& piece) {
        const bool needsOwnLine = lineMustEnd || piece.kind == PieceKind::Directive;
        if (needsOwnLine && !result.text.empty() && !piece.text.empty() && !startsNewLine(piece) &&
            !(piece.kind == PieceKind::Comment && afterDirective)) {
            result.text += '\n';
        }
        result.text += piece.text;
        afterDirective = piece.kind == PieceKind::Directive;
        lineMustEnd = afterDirective || piece.key.starts_with("//");
    }

    PieceRun base;
    SideEdits yours;
    SideEdits ours;
    Merged result;
    bool lineMustEnd = false;  // whatever followed on this line would be swallowed
    bool afterDirective = false;
};

}  // namespace

Merged mergePieces(const std::vector<Piece>& base, const std::vector<Piece>& yours,
                   const std::vector<Piece>& ours) {
    return PieceMerger(base, yours, ours).merge();
}

bool hasConflictMarkers(std::string_view text) {
    return text.starts_with("<<<<<<< ") || contains(text, "\n<<<<<<< ") ||
           contains(text, "\n>>>>>>> ");
}

}  // namespace course
