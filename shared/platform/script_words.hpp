#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "platform/text.hpp"

namespace platform {

// Reads one line of an input script, a word at a time. Each method that finds something other than
// what it was asked for throws std::invalid_argument, saying what was expected.
class ScriptWords {
public:
    explicit ScriptWords(std::string_view line) : rest_(line) {}

    // Moves past any `;` to the next command. False at a comment or the end of the line.
    bool findCommand();
    // Whether the present command has another word.
    bool hasMore();
    void expectEnd();

    // A bare word, or text in double quotes, inside which a backslash escapes the next character.
    std::string word(std::string_view what);

    // The position of the next word among `names`, in any letter case.
    std::size_t choice(std::string_view what, std::span<const std::string_view> names);

    template <typename Number>
    Number number(std::string_view what, Number least, Number most) {
        const std::string text = word(what);
        if (const std::optional<Number> found = parseNumber(text, least, most)) {
            return *found;
        }
        throw std::invalid_argument("expected " + std::string(what) + " from " + spelt(least) +
                                    " to " + spelt(most) + ", not " + inQuotes(text));
    }

private:
    static std::string spelt(float number) { return exactText(number); }
    static std::string spelt(std::uint64_t number) { return std::to_string(number); }

    void skip(std::string_view characters);
    std::string quotedText();

    std::string_view rest_;
};

}  // namespace platform
