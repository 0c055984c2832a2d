#include "course/judge/plain_headers.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <set>
#include <span>

#include "course/base/text.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

using Tokens = std::span<const Token>;
using Words = std::set<std::string_view>;

bool hasAny(Tokens tokens, const Words& words) {
    return std::ranges::any_of(tokens,
                               [&](const Token& each) { return words.contains(each.text); });
}

// The number of tokens from an opening bracket to its partner, or else to the end.
std::size_t bracketedLength(Tokens tokens) {
    std::size_t length = 0;
    int depth = 0;
    do {
        const std::string_view text = tokens[length++].text;
        depth += text == "(" || text == "[" || text == "{" ? 1 : 0;
        depth -= text == ")" || text == "]" || text == "}" ? 1 : 0;
    } while (depth > 0 && length < tokens.size());
    return length;
}

bool opensScope(Tokens head) {
    return hasAny(head, {"namespace", "class", "struct"}) && !hasAny(head, {"enum", "(", "="});
}

// The tokens up to the next `;`, label or directive, the start or end of a namespace or class, or
// the end of any other braces.
Tokens firstDeclaration(Tokens tokens) {
    std::size_t length = 0;
    while (length < tokens.size()) {
        const Token& token = tokens[length];
        if (token.text == "{" && opensScope(tokens.first(length))) {
            return tokens.first(length + 1);
        }
        const bool isLabel = length == 1 && token.text == ":";
        length += bracketedLength(tokens.subspan(length));
        if (isLabel || token.kind == TokenKind::Directive || contains("{;}", token.text)) {
            break;
        }
    }
    return tokens.first(length);
}

bool isStandardInclude(Tokens declaration) {
    const std::string_view text = declaration.front().text;
    return text.starts_with("#include <") && text.find_first_of("./") == std::string_view::npos;
}

// Whether these can stand before a function's name without making it anything but a plain function.
bool isPlainReturnType(Tokens tokens) {
    int angles = 0;
    for (const Token& token : tokens) {
        angles += (token.text == "<" ? 1 : 0) - (token.text == ">" ? 1 : 0);
        const bool isPartOfType = token.kind == TokenKind::Word || contains("&*<>[]", token.text) ||
                                  token.text == "::" || (angles > 0 && token.text == ",");
        if (!isPartOfType) {
            return false;
        }
    }
    return angles == 0 && !tokens.empty() && tokens.back().text != "::" &&
           !hasAny(tokens, {"virtual", "operator", "friend", "typedef", "using", "explicit"});
}

// The name of the function that this declares, if it is neither virtual nor special in any way.
std::optional<std::string_view> plainFunctionName(Tokens declaration, bool isInClass) {
    const auto open = std::ranges::find(declaration, "(", &Token::text);
    if (open == declaration.begin() || open == declaration.end()) {
        return std::nullopt;
    }
    const Token& name = *(open - 1);
    const Tokens before(declaration.begin(), open - 1);
    Tokens after(open + bracketedLength({open, declaration.end()}), declaration.end());
    while (!after.empty() && hasAny(after.first(1), {"const", "noexcept"})) {
        after = after.subspan(1);
    }
    // Any other definition in a header is one too many for the linker, and should be reported so.
    const bool mayHaveBody =
        isInClass || hasAny(before, {"inline", "static", "constexpr", "template"});
    const bool isPlain = name.kind == TokenKind::Word && isPlainReturnType(before) &&
                         !after.empty() &&
                         (after.front().text == ";" || (after.front().text == "{" && mayHaveBody));
    return isPlain ? std::optional(name.text) : std::nullopt;
}

bool mentions(const FileSet& files, std::string_view word) {
    return std::ranges::any_of(files, [&](const auto& file) {
        return contains(file.second, word) && hasAny(codeTokens(file.second), {word});
    });
}

// Words that a bracket may follow without their being functions, and functions that the language or
// a library calls without their being named.
bool hasOwnMeaning(std::string_view word) {
    static const Words words{
        "decltype", "alignas", "typeof",  "void",      "bool",      "char", "short",    "int",
        "long",     "float",   "double",  "signed",    "unsigned",  "auto", "const",    "volatile",
        "begin",    "end",     "rbegin",  "rend",      "size",      "data", "empty",    "get",
        "swap",     "what",    "to_json", "from_json", "iter_swap", "main", "iter_move"};
    return words.contains(word) || word.starts_with('_');
}

std::vector<std::string_view> codeWithoutHelpers(
    std::string_view header, const std::function<bool(std::string_view)>& isNewName) {
    const std::vector<Token> tokens = codeTokens(header);
    std::vector<std::string_view> kept;
    std::vector<bool> scopesAreClasses{false};
    for (Tokens rest = tokens; !rest.empty();) {
        const Tokens declaration = firstDeclaration(rest);
        rest = rest.subspan(declaration.size());
        if (declaration.back().text == "{") {
            scopesAreClasses.push_back(!hasAny(declaration, {"namespace"}));
        } else if (declaration.front().text == "}" && scopesAreClasses.size() > 1) {
            scopesAreClasses.pop_back();
        }
        const auto name = plainFunctionName(declaration, scopesAreClasses.back());
        if (!isStandardInclude(declaration) && !(name && isNewName(*name))) {
            std::ranges::transform(declaration, std::back_inserter(kept), &Token::text);
        }
    }
    return kept;
}

}  // namespace

FileSet plainHeadersOf(const FileSet& sources, const FileSet& baseline, const FileSet& tests) {
    FileSet plain;
    for (const auto& [path, ours] : baseline) {
        const auto theirs = sources.find(path);
        if (path.ends_with(".cpp") || (theirs != sources.end() && theirs->second == ours)) {
            continue;
        }
        // Most names are ruled out by this header alone, which is quicker.
        const std::vector<Token> ownTokens = codeTokens(ours);
        const auto isNewName = [&](std::string_view name) {
            return !hasAny(ownTokens, {name}) && !hasOwnMeaning(name) &&
                   !mentions(baseline, name) && !mentions(tests, name);
        };
        if (theirs == sources.end() ||
            codeWithoutHelpers(theirs->second, isNewName) != codeWithoutHelpers(ours, isNewName)) {
            return {};
        }
        plain[path] = ours;
    }
    return plain;
}

}  // namespace course
