#include "course/mutate/mutants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "course/base/text.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

using Choices = std::vector<std::string>;

// Joins the marks of operators such as `<=` and `&&`.
std::vector<Token> operatorTokens(std::string_view body) {
    const std::set<std::string_view> pairs{"<=", ">=", "==", "!=", "&&", "||", "++", "--",
                                           "+=", "-=", "*=", "/=", "|=", "&=", "<<", ">>"};
    std::vector<Token> tokens;
    for (const Token& token : codeTokens(body)) {
        if (!tokens.empty() && tokens.back().offset + 1 == token.offset && token.text.size() == 1 &&
            pairs.contains(body.substr(token.offset - 1, 2))) {
            tokens.back().text = body.substr(token.offset - 1, 2);
        } else {
            tokens.push_back(token);
        }
    }
    return tokens;
}

Choices otherNumbers(std::string_view literal) {
    std::string digits = replaceAll(literal, "'", "");
    const bool isHex = toLower(digits).starts_with("0x");
    const std::size_t end = digits.find_last_not_of(isHex ? "uUlL" : "fFuUlL") + 1;
    const std::string suffix = digits.substr(end);
    digits.resize(end);
    if (!isHex && digits.find_first_of(".eE") != std::string::npos) {
        const double value = std::stod(digits);
        return {fmt::format("{:#}{}", value + 1, suffix),
                fmt::format("{:#}{}", value == 0 ? 0.5 : value * 2, suffix)};
    }
    const unsigned long long value = std::stoull(digits, nullptr, 0);
    return {fmt::format("{}{}", value + 1, suffix),
            fmt::format("{}{}", value == 0 ? 2 : value - 1, suffix)};
}

Choices replacementsFor(const Token& token, std::string_view body) {
    static const std::map<std::string_view, Choices> binary{
        {"+", {"-"}},        {"-", {"+"}},        {"*", {"/"}},        {"/", {"*"}},
        {"%", {"/"}},        {"+=", {"-=", "="}}, {"-=", {"+=", "="}}, {"*=", {"/=", "="}},
        {"/=", {"*=", "="}}, {"<", {"<=", ">"}},  {"<=", {"<", ">="}}, {">", {">=", "<"}},
        {">=", {">", "<="}}, {"==", {"!="}},      {"!=", {"=="}},      {"&&", {"||"}},
        {"||", {"&&"}},      {"&", {"|"}},        {"|", {"&"}},        {"|=", {"&=", "="}},
        {"&=", {"|=", "="}}};
    static const std::map<std::string_view, Choices> others{
        {"-", {""}},         {"!", {""}},         {"++", {"--"}},   {"--", {"++"}},
        {"true", {"false"}}, {"false", {"true"}}, {"min", {"max"}}, {"max", {"min"}}};
    const auto isSpace = [&](std::size_t at) { return body[at] == ' ' || body[at] == '\n'; };
    if (token.kind == TokenKind::Literal) {
        return std::isdigit(token.text.front()) != 0 ? otherNumbers(token.text) : Choices();
    }
    const bool isBinary =
        token.kind == TokenKind::Symbol && isSpace(token.offset - 1) && isSpace(token.end());
    const auto& table = isBinary ? binary : others;
    return table.contains(token.text) ? table.at(token.text) : Choices();
}

// The semicolon of the statement that starts at that token, if it is one that can be dropped.
std::optional<std::size_t> droppableStatementEnd(const std::vector<Token>& tokens,
                                                 std::size_t first, std::string_view body) {
    static const std::set<std::string_view> others{
        "if",  "else",  "for",  "while",     "do",     "switch", "case",  "default",
        "try", "const", "auto", "constexpr", "static", "using",  "struct"};
    const Token& before = tokens[first - 1];
    const std::string_view word = tokens[first].text;
    const bool startsLine =
        contains(body.substr(before.end(), tokens[first].offset - before.end()), "\n");
    if (!startsLine || !contains(";{}", before.text) || others.contains(word)) {
        return std::nullopt;
    }
    int depth = 0;
    for (std::size_t index = first; index < tokens.size() && depth >= 0; ++index) {
        const std::string_view text = tokens[index].text;
        depth += (text == "(" || text == "{" || text == "[") -
                 (text == ")" || text == "}" || text == "]");
        if (text == ";" && depth == 0) {
            // Only an early return can go: without its last, a function has no defined behaviour.
            const std::string_view after = index + 2 < tokens.size() ? tokens[index + 2].text : "";
            const bool isLast = after.empty() || contains(");,", after) || after == "else" ||
                                tokens[index + 1].text != "}" ||
                                (first > 1 && tokens[first - 2].text == "else");
            return word == "return" && isLast ? std::nullopt : std::optional(index);
        }
    }
    return std::nullopt;
}

Mutant edited(const std::string& file, const std::string& source, const Function& function,
              std::size_t offset, std::size_t length, std::string replacement) {
    return {file,
            function,
            offset,
            length,
            std::move(replacement),
            1 + static_cast<int>(std::count(source.data(), source.data() + offset, '\n'))};
}

std::string lineAround(const std::string& source, const Mutant& mutant) {
    const std::size_t start = source.rfind('\n', mutant.offset) + 1;
    const std::size_t rest = mutant.offset + mutant.length;
    return trim(source.substr(start, mutant.offset - start) + mutant.replacement +
                source.substr(rest, source.find('\n', rest) - rest));
}

}  // namespace

std::string Mutant::bodyIn(const std::string& source) const {
    return std::string(function.bodyIn(source))
        .replace(offset - function.body, length, replacement);
}

std::vector<Mutant> mutantsOf(const std::string& file, const std::string& source,
                              const Function& function, std::mt19937& random) {
    const std::string_view body = function.bodyIn(source);
    const std::vector<Token> tokens = operatorTokens(body);
    std::vector<Mutant> mutants;
    for (std::size_t index = 1; index + 1 < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const std::size_t offset = function.body + token.offset;
        if (const auto last = droppableStatementEnd(tokens, index, body)) {
            Mutant mutant =
                edited(file, source, function, offset, tokens[*last].end() - token.offset, ";");
            mutant.change = "statement dropped";
            mutant.name = fmt::format("{}: without {}", function.name,
                                      splitLines(source.substr(offset, mutant.length)).front());
            mutants.push_back(std::move(mutant));
        }
        if (const Choices choices = replacementsFor(token, body); !choices.empty()) {
            Mutant mutant = edited(file, source, function, offset, token.text.size(),
                                   choices[random() % choices.size()]);
            mutant.change = mutant.replacement.empty()
                                ? fmt::format("{} dropped", token.text)
                                : fmt::format("{} to {}", token.text, mutant.replacement);
            mutant.name = fmt::format("{}: {}", function.name, lineAround(source, mutant));
            mutants.push_back(std::move(mutant));
        }
    }
    return mutants;
}

Mutant stubOf(const std::string& file, const std::string& source, const Function& function,
              std::string_view body) {
    Mutant mutant = edited(file, source, function, function.body, function.end - function.body,
                           std::string(body));
    mutant.change = "stubbed";
    mutant.name = function.name + ": as in the starter";
    mutant.isStub = true;
    return mutant;
}

}  // namespace course
