#include "course/base/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

#include "course/base/error.hpp"

namespace course {

std::string readFile(const fs::path& file) {
    if (fs::is_directory(file)) {
        throw Error("cannot read {}: it is a folder", file.string());
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw Error("cannot read {}: {}", file.string(), std::strerror(errno));
    }
    std::ostringstream contents;
    contents << stream.rdbuf();
    return std::move(contents).str();
}

void writeFile(const fs::path& file, std::string_view contents) {
    static std::atomic<int> writes = 0;
    const fs::path folder = fs::absolute(file).parent_path();
    fs::create_directories(folder);
    const fs::path partial = folder / fmt::format(".partial-{}-{}", getpid(), writes++);

    std::ofstream stream(partial, std::ios::binary);
    stream << contents;
    stream.close();
    std::error_code problem;
    if (!stream) {
        problem.assign(errno, std::generic_category());
    } else if (fs::is_regular_file(file)) {
        fs::permissions(partial, fs::status(file).permissions(), problem);
    }
    if (!problem) {
        fs::rename(partial, file, problem);
    }
    if (problem) {
        unlink(partial.c_str());
        throw Error("cannot write {}: {}", file.string(), problem.message());
    }
}

bool writeFileIfChanged(const fs::path& file, std::string_view contents) {
    if (fs::is_regular_file(file) && readFile(file) == contents) {
        return false;
    }
    writeFile(file, contents);
    return true;
}

std::vector<fs::path> listFiles(const fs::path& folder) {
    std::vector<fs::path> files;
    if (fs::is_directory(folder)) {
        for (const auto& entry : fs::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file()) {
                files.push_back(entry.path().lexically_relative(folder));
            }
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<std::string> listFolders(const fs::path& folder) {
    std::vector<std::string> names;
    if (fs::is_directory(folder)) {
        for (const auto& entry : fs::directory_iterator(folder)) {
            if (entry.is_directory()) {
                names.push_back(entry.path().filename().string());
            }
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

void copyTree(const fs::path& from, const fs::path& to) {
    fs::create_directories(fs::absolute(to).parent_path());
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    fs::create_directories(parent);
    std::string name = (fs::canonical(parent) / "daybreak-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw Error("cannot make a folder in {}: {}", parent.string(), std::strerror(errno));
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

FileLock::FileLock(const fs::path& file, std::string_view messageIfWaiting) {
    fs::create_directories(fs::absolute(file).parent_path());
    descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        throw Error("cannot open {}: {}", file.string(), std::strerror(errno));
    }
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {
        return;
    }
    if (!messageIfWaiting.empty()) {
        fmt::print(stderr, "{}\n", messageIfWaiting);
    }
    while (flock(descriptor_, LOCK_EX) != 0) {
        if (const int cause = errno; cause != EINTR) {
            close(descriptor_);
            throw Error("cannot lock {}: {}", file.string(), std::strerror(cause));
        }
    }
}

FileLock::~FileLock() {
    close(descriptor_);
}

}  // namespace course
