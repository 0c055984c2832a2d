#include "platform/script_words.hpp"

#include <algorithm>

namespace platform {

bool ScriptWords::findCommand() {
    skip(" \t;");
    return hasMore();
}

bool ScriptWords::hasMore() {
    skip(" \t");
    return !rest_.empty() && rest_.front() != ';' && rest_.front() != '#';
}

void ScriptWords::expectEnd() {
    if (hasMore()) {
        throw std::invalid_argument("unexpected " + inQuotes(word("a word")) +
                                    " after a whole command");
    }
}

std::string ScriptWords::word(std::string_view what) {
    if (!hasMore()) {
        throw std::invalid_argument("expected " + std::string(what) + ", but the command ends");
    }
    if (rest_.front() == '"') {
        return quotedText();
    }
    std::string bare(rest_.substr(0, rest_.find_first_of(" \t;#")));
    rest_.remove_prefix(bare.size());
    return bare;
}

std::size_t ScriptWords::choice(std::string_view what, std::span<const std::string_view> names) {
    const std::string text = word(what);
    const auto found = std::ranges::find(names, lowercase(text), lowercase);
    if (found != names.end()) {
        return static_cast<std::size_t>(found - names.begin());
    }
    std::string message = inQuotes(text) + " is not " + std::string(what) + "; choose from";
    for (const std::string_view name : names) {
        message += " " + std::string(name);
    }
    throw std::invalid_argument(message);
}

void ScriptWords::skip(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
}

std::string ScriptWords::quotedText() {
    std::string text;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        if (rest_[at] == '"') {
            rest_.remove_prefix(at + 1);
            return text;
        }
        if (rest_[at] == '\\' && at + 1 < rest_.size()) {
            ++at;
        }
        text += rest_[at];
    }
    throw std::invalid_argument("the quoted text has no closing \"");
}

}  // namespace platform
