#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace course {

enum class TokenKind {
    Word,       // a name or a keyword
    Literal,    // a number, character or string
    Symbol,     // one punctuation mark, or `::` or `->`
    Directive,  // a whole preprocessor line
    Comment,
};

// A piece of C++ source. Its text points into that source, which must outlive it.
struct Token {
    TokenKind kind{};
    std::string_view text{};
    std::size_t offset = 0;

    std::size_t end() const { return offset + text.size(); }
};

// Splits C++ into tokens, skipping white space and a byte order mark. Accepts any bytes: an
// unfinished string ends with its line, and an unfinished comment with the file.
std::vector<Token> tokenize(std::string_view source);

// The tokens that the compiler sees: `tokenize` without the comments.
std::vector<Token> codeTokens(std::string_view source);

// Whether two pieces of source differ in nothing but layout and comments.
bool sameCode(std::string_view a, std::string_view b);

}  // namespace course
