#include "engine/input/typing.hpp"

#include <numeric>
#include <vector>

#include "platform/text.hpp"

namespace engine {

std::string afterTyping(std::string_view text, std::string_view typed, std::size_t mostCharacters) {
    const auto takeBytesOfOne = [](std::string_view& rest) {
        const std::string_view before = rest;
        platform::takeCharacter(rest);
        return std::string(before.substr(0, before.size() - rest.size()));
    };
    std::vector<std::string> characters;
    while (!text.empty()) {
        characters.push_back(takeBytesOfOne(text));
    }
    while (!typed.empty()) {
        const std::string character = takeBytesOfOne(typed);
        if (character != "\b" && characters.size() < mostCharacters) {
            characters.push_back(character);
        } else if (character == "\b" && !characters.empty()) {
            characters.pop_back();
        }
    }
    return std::accumulate(characters.begin(), characters.end(), std::string());
}

}  // namespace engine
