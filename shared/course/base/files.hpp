#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Every function here throws an exception that names the file and the cause when it fails.
namespace course {

namespace fs = std::filesystem;

// The file's bytes, unchanged.
std::string readFile(const fs::path& file);

// Creates the folders above the file, and replaces it in one step: an interruption leaves the old
// contents or the new, never a part. An existing file keeps its permissions.
void writeFile(const fs::path& file, std::string_view contents);

// Leaves an equal file untouched, so that nothing is rebuilt. Returns whether it wrote.
bool writeFileIfChanged(const fs::path& file, std::string_view contents);

// Every file below the folder, sorted and relative to it. A missing folder has none.
std::vector<fs::path> listFiles(const fs::path& folder);

// The names of the folders directly inside, sorted. A missing folder has none.
std::vector<std::string> listFolders(const fs::path& folder);

// Copies a file, or a folder and all below it, creating folders and overwriting files as needed.
void copyTree(const fs::path& from, const fs::path& to);

// A new, private, empty folder, removed with its contents at the end of the scope.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

// Waits until no other process or thread holds a lock on this file, then holds it to the end of
// the scope. The system releases it if the process dies.
class FileLock {
public:
    explicit FileLock(const fs::path& file, std::string_view messageIfWaiting = {});
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int descriptor_;
};

}  // namespace course
