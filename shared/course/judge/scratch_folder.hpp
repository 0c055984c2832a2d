#pragma once

#include "course/base/files.hpp"

namespace course {

// A temporary folder that is cleared away even if its process is killed: each new one removes those
// beside it that nobody holds any more. A sandbox's holds a few hundred megabytes.
class ScratchFolder {
public:
    explicit ScratchFolder(const fs::path& parent);

    const fs::path& path() const { return folder_.path(); }

private:
    TemporaryFolder folder_;
    FileLock lock_;
};

}  // namespace course
