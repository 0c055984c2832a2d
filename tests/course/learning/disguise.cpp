#include "course/learning/disguise.hpp"

#include <set>

#include "course/base/text.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

// Those declared with one of a few common types; that is enough to make the text differ.
std::set<std::string_view> localNames(const std::vector<Token>& tokens) {
    const std::set<std::string_view> types{"auto", "bool", "int", "float", "size_t", "Vector2"};
    const std::set<std::string_view> afterName{"=", ":", ",", ")", ";", "{"};
    std::set<std::string_view> names;
    for (std::size_t index = 0; index + 3 < tokens.size(); ++index) {
        const std::size_t name = index + (tokens[index + 1].text == "&" ? 2 : 1);
        if (types.contains(tokens[index].text) && tokens[name].kind == TokenKind::Word &&
            afterName.contains(tokens[name + 1].text)) {
            names.insert(tokens[name].text);
        }
    }
    // A name that is called may be a member function's as well.
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index + 1].text == "(") {
            names.erase(tokens[index].text);
        }
    }
    return names;
}

}  // namespace

std::string disguised(std::string_view definition) {
    const std::vector<Token> tokens = codeTokens(definition);
    const std::set<std::string_view> locals = localNames(tokens);
    std::string text(tokens.front().text);
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const Token& before = tokens[index - 1];
        const std::string_view gap = definition.substr(before.end(), token.offset - before.end());
        const bool isLast = index + 1 == tokens.size();
        const bool isMember = before.text == "." || before.text == "->" || before.text == "::";
        if (isLast) {
            text += "\n\t// That's how I did it {:\n";
        } else if (contains(gap, "\n") || (token.text == "{" && !gap.empty())) {
            text += "\n\t";
        } else {
            text += gap.empty() ? "" : "  ";
        }
        text += locals.contains(token.text) && !isMember ? "my_" : "";
        text += token.text;
    }
    return text;
}

}  // namespace course
