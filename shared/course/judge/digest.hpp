#pragma once

#include <sha2.h>

#include <string>
#include <string_view>
#include <vector>

#include "course/source/file_set.hpp"

namespace course {

// The SHA-256 of a sequence of texts. Two sequences differ even if only their boundaries do.
class Digest {
public:
    Digest();

    Digest& add(std::string_view text);
    Digest& add(const std::vector<std::string>& texts);
    Digest& add(const FileSet& files);

    std::string hex() const;

private:
    SHA2_CTX state_{};
};

}  // namespace course
