#pragma once

#include <map>
#include <string>

#include "course/source/file_set.hpp"

namespace course {

// Sets of files, by name, to be kept in one file. That is CBOR, so that it holds any bytes, and so
// that neither git's line-end conversion nor an editor's replace-in-all-files can alter it.
using PackedFiles = std::map<std::string, FileSet>;

std::string packFiles(const PackedFiles& sets);

// Throws an Error that names the file if it is damaged or of another version.
PackedFiles unpackFiles(const fs::path& file);

}  // namespace course
