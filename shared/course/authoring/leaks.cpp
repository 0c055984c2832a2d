#include "course/authoring/leaks.hpp"

#include <string>
#include <vector>

#include "course/base/text.hpp"
#include "course/source/functions.hpp"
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

bool showsSolution(std::string_view text, std::string_view definition) {
    const std::vector<Function> functions = findFunctions(definition);
    if (functions.empty()) {
        return false;
    }
    const std::string_view body = functions.front().bodyIn(definition);
    const std::string_view statements = body.substr(1, body.size() - 2);
    std::string code;
    for (const Token& token : codeTokens(statements)) {
        code += withoutSpace(token.text);
    }
    const std::string packed = withoutSpace(text);
    return code.size() >= shortestTellingBody &&
           (contains(packed, code) || contains(packed, withoutSpace(statements)));
}

}  // namespace course
