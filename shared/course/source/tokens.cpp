#include "course/source/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>

namespace course {
namespace {

bool isDigitByte(char byte) {
    return std::isdigit(static_cast<unsigned char>(byte)) != 0;
}

bool isSpaceByte(char byte) {
    return std::isspace(static_cast<unsigned char>(byte)) != 0;
}

// Bytes beyond ASCII count as letters, since names may be in any language.
bool isWordByte(char byte) {
    const auto value = static_cast<unsigned char>(byte);
    return std::isalnum(value) != 0 || byte == '_' || value >= 0x80;
}

// Each function below measures the token at the very start of `text`.

std::size_t lengthThrough(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t found = text.find(closer, from);
    return found == std::string_view::npos ? text.size() : found + closer.size();
}

bool startsComment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*");
}

// How far to step at `text`: a backslash takes the next character, or a line end, with it.
std::size_t stepLength(std::string_view text) {
    if (text.starts_with("\\\r\n")) {
        return 3;
    }
    return text.size() > 1 && text[0] == '\\' ? 2 : 1;
}

std::size_t quotedLength(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && text[length] != '\n') {
        if (text[length] == text[0]) {
            return length + 1;
        }
        length += stepLength(text.substr(length));
    }
    return length;
}

std::size_t trimmedLength(std::string_view text, std::size_t length) {
    while (isSpaceByte(text[length - 1])) {
        --length;
    }
    return length;
}

std::size_t lineCommentLength(std::string_view text) {
    std::size_t length = 2;
    while (length < text.size() && text[length] != '\n') {
        length += stepLength(text.substr(length));
    }
    return trimmedLength(text, length);
}

std::size_t directiveLength(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && text[length] != '\n' && !startsComment(text.substr(length))) {
        const std::string_view rest = text.substr(length);
        length += rest[0] == '"' ? quotedLength(rest) : stepLength(rest);
    }
    return trimmedLength(text, length);
}

// A number may hold dots, and apostrophes that separate its digits.
std::size_t numberLength(std::string_view text) {
    const auto end = std::find_if_not(text.begin(), text.end(), [](char byte) {
        return isWordByte(byte) || byte == '.' || byte == '\'';
    });
    return end - text.begin();
}

std::pair<TokenKind, std::size_t> measureWordOrRawString(std::string_view text) {
    const std::size_t length =
        std::find_if_not(text.begin(), text.end(), isWordByte) - text.begin();
    const std::string_view word = text.substr(0, length);
    const bool rawPrefix =
        word == "R" || word == "u8R" || word == "uR" || word == "UR" || word == "LR";
    if (!rawPrefix || !text.substr(length).starts_with('"')) {
        return {TokenKind::Word, length};
    }
    const std::size_t open = text.find('(', length);
    const std::string delimiter(text.substr(length + 1, open - length - 1));
    return {TokenKind::Literal, lengthThrough(text, ")" + delimiter + "\"", open)};
}

std::pair<TokenKind, std::size_t> measureToken(std::string_view text) {
    if (text.starts_with("//")) {
        return {TokenKind::Comment, lineCommentLength(text)};
    }
    if (text.starts_with("/*")) {
        return {TokenKind::Comment, lengthThrough(text, "*/", 2)};
    }
    if (text[0] == '#') {
        return {TokenKind::Directive, directiveLength(text)};
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {TokenKind::Literal, quotedLength(text)};
    }
    if (isDigitByte(text[0])) {
        return {TokenKind::Literal, numberLength(text)};
    }
    if (isWordByte(text[0])) {
        return measureWordOrRawString(text);
    }
    return {TokenKind::Symbol, text.starts_with("::") || text.starts_with("->") ? 2 : 1};
}

}  // namespace

std::vector<Token> tokenize(std::string_view source) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::vector<Token> tokens;
    std::size_t offset = source.starts_with(mark) ? mark.size() : 0;
    while (offset < source.size()) {
        if (isSpaceByte(source[offset])) {
            ++offset;
            continue;
        }
        const auto [kind, length] = measureToken(source.substr(offset));
        tokens.push_back({kind, source.substr(offset, length), offset});
        offset += length;
    }
    return tokens;
}

std::vector<Token> codeTokens(std::string_view source) {
    std::vector<Token> tokens = tokenize(source);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    return tokens;
}

bool sameCode(std::string_view a, std::string_view b) {
    return std::ranges::equal(codeTokens(a), codeTokens(b), {}, &Token::text, &Token::text);
}

}  // namespace course
