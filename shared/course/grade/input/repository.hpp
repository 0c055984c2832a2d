#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/base/process.hpp"
#include "course/grade/gradebook.hpp"
#include "course/grade/input/deadline.hpp"
#include "course/grade/input/unpacker.hpp"

namespace course {

// The folder that holds a local repository's objects and refs, if it has one of its own.
std::optional<fs::path> gitFolderOf(const fs::path& folder);

// A private, bare copy of a student's repository. Their configuration and hooks are never read, and
// nothing is ever checked out. Faults of the repository's throw Missing.
class Repository {
public:
    // `source` is a URL, or a folder from `gitFolderOf`. The copy is made in `folder`.
    Repository(const std::string& source, fs::path folder, bool needsHistory);

    struct Choice {
        std::string hash{};           // empty if every commit is late
        std::vector<Commit> later{};  // newest first
    };

    // The pinned commit; or else the newest of the main line that is not after the deadline.
    Choice choose(const std::string& pinned, const std::optional<Deadline>& deadline) const;

    void unpack(const std::string& hash, Unpacker& unpacker) const;

private:
    ProcessResult git(const CommandLine& words, const std::string& input = {}) const;
    std::string read(const CommandLine& words, const std::string& input = {}) const;
    void copyFrom(const fs::path& gitFolder) const;

    fs::path folder_;
};

}  // namespace course
