#include "course/source/functions.hpp"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <set>

#include "course/source/tokens.hpp"

namespace course {
namespace {

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

// What has been learnt about one declaration, from its first token up to its `{` or `;`.
struct DeclarationHead {
    std::size_t begin = 0;
    std::string name{};       // the latest qualified name
    std::string scopeName{};  // of the namespace or class that it opens
    bool opensScope = false;
    bool isFunction = false;
    bool isData = false;      // an enum, or a variable with an initialiser
    bool afterColon = false;  // among base classes or member initialisers
};

// Walks the declarations of a file, stepping over everything in brackets that is not a scope.
class FunctionFinder {
public:
    explicit FunctionFinder(std::string_view source) : tokens(codeTokens(source)) {}

    std::vector<Function> find() {
        while (position < tokens.size()) {
            readDeclaration();
        }
        return found;
    }

private:
    std::string_view current() const {
        return position < tokens.size() ? tokens[position].text : std::string_view();
    }
    std::string_view previous() const {
        return position > 0 ? tokens[position - 1].text : std::string_view();
    }

    // Steps from an opening bracket to just past its partner. False if it has none.
    bool skipBrackets() {
        int depth = 0;
        do {
            depth += isOneOf(current(), {"(", "[", "{"}) ? 1 : 0;
            depth -= isOneOf(current(), {")", "]", "}"}) ? 1 : 0;
            ++position;
        } while (depth > 0 && position < tokens.size());
        return depth == 0;
    }

    void skipTemplateArguments() {
        int depth = 0;
        do {
            depth += current() == "<" ? 1 : 0;
            depth -= current() == ">" ? 1 : 0;
            skipBrackets();
        } while (depth > 0 && !isOneOf(current(), {";", "}", ""}));
    }

    void readDeclaration() {
        DeclarationHead head{.begin = tokens[position].offset};
        while (position < tokens.size()) {
            const bool isLabel =
                current() == ":" && isOneOf(previous(), {"public", "protected", "private"});
            if (current() == "}" && !scopes.empty()) {
                scopes.pop_back();
            }
            if (isLabel || isOneOf(current(), {";", "}"}) ||
                tokens[position].kind == TokenKind::Directive) {
                ++position;
                return;
            }
            if (current() == "{" && !opensInitialiser(head)) {
                readBlock(head);
                return;
            }
            readHeadToken(head);
        }
    }

    bool opensInitialiser(const DeclarationHead& head) const {
        if (head.isFunction) {
            return head.afterColon && !isOneOf(previous(), {")", "}"});
        }
        return head.isData || !head.opensScope;
    }

    void readBlock(const DeclarationHead& head) {
        if (!head.isFunction) {
            scopes.push_back(head.scopeName.empty() ? "" : head.scopeName + "::");
            ++position;
            return;
        }
        const std::size_t body = tokens[position].offset;
        if (skipBrackets()) {
            std::string prefix;
            for (const std::string& scope : scopes) {
                prefix += scope;
            }
            found.push_back(
                {head.name, prefix + head.name, head.begin, body, tokens[position - 1].end()});
        }
    }

    void readHeadToken(DeclarationHead& head) {
        head.afterColon = head.afterColon || current() == ":";
        if (head.isFunction || head.isData) {
            skipBrackets();
        } else if (current() == "<") {
            skipTemplateArguments();
        } else if (tokens[position].kind == TokenKind::Word || isOneOf(current(), {"::", "~"})) {
            readName(head);
        } else {
            head.isData = current() == "=";
            head.isFunction = current() == "(" &&
                              !isOneOf(previous(), {"requires", "decltype", "alignas", "explicit"});
            skipBrackets();
        }
    }

    void readName(DeclarationHead& head) {
        const std::string_view word = current();
        const bool continues = word == "::" || isOneOf(previous(), {"::", "~"});
        head.name = (continues ? head.name : "") + std::string(word);
        ++position;
        if (word == "operator") {
            readOperatorSign(head);
        } else if (word == "enum") {
            head.isData = true;
        } else if (isOneOf(word, {"namespace", "class", "struct", "union"})) {
            head.opensScope = true;
        } else if (head.opensScope && !head.afterColon && word != "final") {
            head.scopeName = head.name;
        }
    }

    // The first token always belongs to the name, so that `operator()` keeps its brackets.
    void readOperatorSign(DeclarationHead& head) {
        while (position < tokens.size()) {
            head.name += tokens[position].kind == TokenKind::Word ? " " : "";
            head.name += tokens[position++].text;
            if (isOneOf(current(), {"(", ";"})) {
                return;
            }
        }
    }

    std::vector<Token> tokens;
    std::size_t position = 0;
    std::vector<std::string> scopes;
    std::vector<Function> found;
};

std::multiset<std::string_view> tokenBag(std::string_view source) {
    std::multiset<std::string_view> bag;
    for (const Token& token : codeTokens(source)) {
        bag.insert(token.text);
    }
    return bag;
}

std::size_t tokensNotShared(std::string_view a, std::string_view b) {
    std::vector<std::string_view> difference;
    std::ranges::set_symmetric_difference(tokenBag(a), tokenBag(b), std::back_inserter(difference));
    return difference.size();
}

}  // namespace

std::vector<Function> findFunctions(std::string_view source) {
    return FunctionFinder(source).find();
}

std::vector<Function> functionsNamed(std::string_view source, std::string_view name) {
    std::vector<Function> spelt;
    std::vector<Function> qualified;
    for (const Function& function : findFunctions(source)) {
        if (function.name == name) {
            spelt.push_back(function);
        } else if (("::" + function.fullName).ends_with("::" + std::string(name))) {
            qualified.push_back(function);
        }
    }
    return spelt.empty() ? qualified : spelt;
}

std::optional<Function> findFunction(std::string_view source, std::string_view name,
                                     std::string_view like) {
    const std::vector<Function> candidates = functionsNamed(source, name);
    if (candidates.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(candidates, {}, [&](const Function& function) {
        return tokensNotShared(function.signatureIn(source), like);
    });
}

}  // namespace course
