#pragma once

#include <stdexcept>

namespace formats {

// A file cannot be read. The message names the file and the cause.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace formats
