#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "course/base/files.hpp"

namespace course {

// Things that are slow to make, each a folder named by a digest of all that it was made from.
// Processes and threads may share it.
class Cache {
public:
    explicit Cache(fs::path folder);

    bool has(const std::string& key) const;

    // The entry's folder. If it is new, `fill` is first given an empty folder to make it in; if
    // that throws or is interrupted, there is no entry. Others who want it meanwhile wait.
    fs::path get(const std::string& key, const std::function<void(const fs::path&)>& fill) const;

private:
    fs::path folder_;
};

// Removes the folder's least recently used subfolders until it holds at most that many bytes. Those
// used in the last quarter of an hour stay, since somebody may be reading them.
void trimFolder(const fs::path& folder, std::uintmax_t mostBytes);

}  // namespace course
