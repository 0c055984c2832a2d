#include "formats/document/errors.hpp"

namespace formats {

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    return '"' + std::string(text.substr(0, longest)) + (text.size() > longest ? "...\"" : "\"");
}

void Allowance::spend(std::size_t amount) {
    if (amount > limit_ - spent_) {
        throw FormatError("it is past the limit of " + std::to_string(limit_) + " " + what_);
    }
    spent_ += amount;
}

}  // namespace formats
