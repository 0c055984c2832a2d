#include "course/judge/digest.hpp"

#include <array>
#include <cstdint>

namespace course {

Digest::Digest() {
    SHA256Init(&state_);
}

Digest& Digest::add(std::string_view text) {
    const std::uint64_t size = text.size();
    SHA256Update(&state_, reinterpret_cast<const std::uint8_t*>(&size), sizeof size);
    SHA256Update(&state_, reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    return *this;
}

Digest& Digest::add(const std::vector<std::string>& texts) {
    add(std::to_string(texts.size()));
    for (const std::string& text : texts) {
        add(text);
    }
    return *this;
}

Digest& Digest::add(const FileSet& files) {
    add(std::to_string(files.size()));
    for (const auto& [path, contents] : files) {
        add(path).add(contents);
    }
    return *this;
}

std::string Digest::hex() const {
    SHA2_CTX finished = state_;
    std::array<char, SHA256_DIGEST_STRING_LENGTH> text{};
    return SHA256End(&finished, text.data());
}

}  // namespace course
