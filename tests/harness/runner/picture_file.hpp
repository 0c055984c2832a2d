#pragma once

#include <string>

namespace harness {

// Has `keepPicture` hold on to a test's first few drawings and its last.
void startKeepingPictures();

// Writes them as a JSON array, in which each has its "size" and its "marks".
void writeKeptPictures(const std::string& file);

}  // namespace harness
