#pragma once

#include <string>
#include <string_view>

namespace engine {

// The text after some `Input::typedText()`: each '\b' takes off the last character, and any other
// goes on the end while there is room. Both are UTF-8, in which a character may be several bytes.
std::string afterTyping(std::string_view text, std::string_view typed, std::size_t mostCharacters);

}  // namespace engine
