#include "course/merging/pieces.hpp"

#include "course/source/tokens.hpp"

namespace course {
namespace {

PieceKind pieceKindOf(const Token& token, std::string_view keySoFar) {
    if (token.kind == TokenKind::Comment) {
        return PieceKind::Comment;
    }
    if (token.kind == TokenKind::Directive) {
        return PieceKind::Directive;
    }
    const bool isLabel =
        keySoFar == "public : " || keySoFar == "protected : " || keySoFar == "private : ";
    return isLabel ? PieceKind::Label : PieceKind::Code;
}

bool standsAlone(const Token& token) {
    return token.kind == TokenKind::Comment || token.kind == TokenKind::Directive;
}

bool endsPiece(const Token& token, const Token& next) {
    if (standsAlone(token) || standsAlone(next)) {
        return true;
    }
    if (token.text == "}") {
        return next.text != ";" && next.text != "," && next.text != ")";
    }
    return token.text == ";" || token.text == "{";
}

}  // namespace

std::vector<Piece> statementPieces(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source);
    std::vector<Piece> pieces;
    std::vector<std::string> openers;
    Piece piece;
    std::size_t start = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        piece.key += std::string(token.text) + ' ';
        piece.kind = pieceKindOf(token, piece.key);
        if (token.text == "{") {
            openers.push_back(piece.key);
            ++piece.depthChange;
        } else if (token.text == "}" && !openers.empty()) {
            // Naming what a brace closes stops it from being matched with some other block's.
            piece.key += openers.back();
            openers.pop_back();
            --piece.depthChange;
        }
        if (piece.kind == PieceKind::Label || index + 1 == tokens.size() ||
            endsPiece(token, tokens[index + 1])) {
            piece.text = source.substr(start, token.end() - start);
            pieces.push_back(piece);
            piece = {};
            start = token.end();
        }
    }
    pieces.push_back({.text = std::string(source.substr(start))});
    return pieces;
}

std::vector<Piece> linePieces(std::string_view text) {
    std::vector<Piece> pieces;
    while (!text.empty()) {
        const std::string line(text.substr(0, text.find('\n', 1)));
        pieces.push_back({.key = line.substr(line[0] == '\n' ? 1 : 0), .text = line});
        text.remove_prefix(line.size());
    }
    return pieces;
}

}  // namespace course
