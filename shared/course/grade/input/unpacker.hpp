#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include "course/base/files.hpp"

namespace course {

// Why there is nothing to grade. The student's status is `missing`, and the class goes on.
struct Missing : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Writes the entries of a zip or a commit into a folder: only those that grading may need, and
// never outside it, whatever their names and links say.
class Unpacker {
public:
    // `workPath` is where in a submission its engine/ is expected.
    Unpacker(fs::path folder, fs::path workPath);

    // Whether to add this entry. Throws Rejection once there have been too many.
    bool wants(const std::string& name, bool isLink);

    // Throws Rejection once too much has been written.
    void addFile(const std::string& name, std::string_view contents);
    void addLink(const std::string& name, const std::string& target);

    // Makes the links, last of all, so that nothing is ever written through one.
    void finish();

private:
    fs::path folder_;
    fs::path workPath_;
    std::map<std::string, std::string> links_;
    std::size_t entries_ = 0;
    std::size_t bytes_ = 0;
};

// Throws Missing if it is not a readable zip.
void unpackZip(const fs::path& file, Unpacker& unpacker);

}  // namespace course
