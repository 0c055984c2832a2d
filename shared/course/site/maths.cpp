#include "course/site/maths.hpp"

#include <algorithm>
#include <cctype>

#include "course/base/text.hpp"
#include "course/site/html.hpp"

namespace course {
namespace {

constexpr std::string_view formulaMark = "\uE000";  // for private use, so in no real text

std::string standInFor(std::size_t index) {
    return "`" + std::string(formulaMark) + std::to_string(index) + "`";
}

// How much of the start of the text can hold no formula: an escape, code, or one character.
std::size_t lengthToSkip(std::string_view text) {
    if (text.front() != '`') {
        return std::min<std::size_t>(text.front() == '\\' ? 2 : 1, text.size());
    }
    const std::string_view ticks = text.substr(0, text.find_first_not_of('`'));
    const std::size_t close = text.find(ticks, ticks.size());
    return ticks.size() + (close == text.npos ? 0 : close);
}

// GitHub's rule, which leaves "$5 or $6" alone.
bool isInlineFormula(std::string_view tex, std::string_view after) {
    const auto isBlank = [](unsigned char character) { return std::isspace(character) != 0; };
    return !isBlank(tex.front()) && !isBlank(tex.back()) &&
           (after.empty() || std::isdigit(static_cast<unsigned char>(after.front())) == 0);
}

std::optional<Formula> formulaAtStart(std::string_view text) {
    if (text.front() != '$') {
        return std::nullopt;
    }
    const bool isDisplayed = text.starts_with("$$");
    const std::size_t signs = isDisplayed ? 2 : 1;
    const std::size_t close = text.find(text.substr(0, signs), signs + 1);
    if (close == text.npos) {
        return std::nullopt;
    }
    std::string_view tex = text.substr(signs, close - signs);
    if (contains(tex, "\n\n") || (!isDisplayed && !isInlineFormula(tex, text.substr(close + 1)))) {
        return std::nullopt;
    }
    if (tex.size() > 2 && tex.starts_with('`') && tex.ends_with('`')) {
        tex = tex.substr(1, tex.size() - 2);
    }
    return Formula{std::string(tex), isDisplayed, std::string(text.substr(0, close + signs))};
}

}  // namespace

std::string Formula::html() const {
    const std::string attributes = isDisplayed ? R"("maths displayed" tabindex="0")" : R"("maths")";
    return "<span class=" + attributes + ">" + escapeHtml(tex) + "</span>";
}

std::string Formulas::putAside(std::string_view markdown) {
    std::string rest;
    while (!markdown.empty()) {
        if (const std::optional<Formula> formula = formulaAtStart(markdown)) {
            rest += standInFor(formulas_.size());
            formulas_.push_back(*formula);
            markdown.remove_prefix(formula->written.size());
        } else {
            const std::size_t length = lengthToSkip(markdown);
            rest += markdown.substr(0, length);
            markdown.remove_prefix(length);
        }
    }
    return rest;
}

std::optional<Formula> Formulas::find(std::string_view code) const {
    if (!code.starts_with(formulaMark)) {
        return std::nullopt;
    }
    const auto index =
        static_cast<std::size_t>(parseInteger(code.substr(formulaMark.size())).value_or(-1));
    return index < formulas_.size() ? std::optional(formulas_[index]) : std::nullopt;
}

std::string Formulas::putBack(std::string text) const {
    for (std::size_t index = 0; index < formulas_.size() && contains(text, formulaMark); ++index) {
        text = replaceAll(text, standInFor(index), formulas_[index].written);
    }
    return text;
}

}  // namespace course
