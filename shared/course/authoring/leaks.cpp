#include "course/authoring/leaks.hpp"

#include <string>

#include "course/base/text.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

constexpr std::size_t shortestTellingBody = 80;  // characters, not counting white space

std::string withoutSpace(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, [](char byte) { return byte == ' ' || byte == '\n' || byte == '\r'; });
    return packed;
}

}  // namespace

SolutionFinder::SolutionFinder(std::string_view text) : packed_(withoutSpace(text)) {}

bool SolutionFinder::shows(std::string_view body) const {
    const std::string_view statements = body.substr(1, body.size() - 2);
    std::string code;
    for (const Token& token : codeTokens(statements)) {
        code += withoutSpace(token.text);
    }
    return code.size() >= shortestTellingBody &&
           (contains(packed_, code) || contains(packed_, withoutSpace(statements)));
}

}  // namespace course
