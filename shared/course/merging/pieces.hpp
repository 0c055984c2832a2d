#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace course {

enum class PieceKind { Code, Label, Directive, Comment };

// The unit that `mergeText` compares. The texts of a file's pieces, joined, are the file.
struct Piece {
    PieceKind kind = PieceKind::Code;
    std::string key{};    // equal for pieces that differ only in layout
    std::string text{};   // with the white space before it
    int depthChange = 0;  // the braces that it opens, less those that it closes
};

// Cuts C++ after each statement, brace, access label, directive and comment.
std::vector<Piece> statementPieces(std::string_view source);

// Cuts any other text into lines.
std::vector<Piece> linePieces(std::string_view text);

}  // namespace course
