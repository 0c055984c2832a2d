#include "course/judge/scratch_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace course {
namespace {

constexpr const char* heldName = "held-by-daybreak";

bool isAbandoned(const fs::path& folder) {
    struct stat status {};
    if (lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
        status.st_uid != geteuid()) {
        return false;
    }
    const int held = open((folder / heldName).c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    if (held < 0) {
        return false;
    }
    const bool isFree = flock(held, LOCK_SH | LOCK_NB) == 0;
    close(held);
    return isFree;
}

}  // namespace

ScratchFolder::ScratchFolder(const fs::path& parent) : folder_(parent), lock_(path() / "new") {
    // Named only once it is locked, so that nobody takes it for abandoned.
    fs::rename(path() / "new", path() / heldName);
    for (const auto& entry : fs::directory_iterator(parent)) {
        if (isAbandoned(entry.path())) {
            std::error_code ignored;
            fs::remove_all(entry.path(), ignored);
        }
    }
}

}  // namespace course
