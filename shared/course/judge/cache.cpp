#include "course/judge/cache.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

namespace course {
namespace {

std::uintmax_t bytesIn(const fs::path& folder) {
    std::uintmax_t bytes = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end;
         entry.increment(gone)) {
        std::error_code notAFile;
        const std::uintmax_t size = entry->file_size(notAFile);
        bytes += notAFile ? 0 : size;
    }
    return bytes;
}

}  // namespace

Cache::Cache(fs::path folder) : folder_(std::move(folder)) {
    fs::create_directories(folder_);
}

bool Cache::has(const std::string& key) const {
    return fs::exists(folder_ / key / "complete");
}

fs::path Cache::get(const std::string& key,
                    const std::function<void(const fs::path&)>& fill) const {
    fs::path entry = folder_ / key;
    if (!has(key)) {
        fs::create_directories(entry);
        const FileLock lock(entry / "lock");
        if (!has(key)) {
            fs::remove_all(entry / key);
            fs::create_directory(entry / key);
            fill(entry / key);
            writeFile(entry / "complete", "");
        }
    }
    fs::last_write_time(entry, fs::file_time_type::clock::now());
    return entry / key;
}

void trimFolder(const fs::path& folder, std::uintmax_t mostBytes) {
    const auto recently = fs::file_time_type::clock::now() - std::chrono::minutes(15);
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    std::error_code gone;
    for (const std::string& name : listFolders(folder)) {
        entries.emplace_back(fs::last_write_time(folder / name, gone), folder / name);
    }
    std::sort(entries.rbegin(), entries.rend());
    std::uintmax_t bytes = 0;
    for (const auto& [used, entry] : entries) {
        bytes += bytesIn(entry);
        if (bytes > mostBytes && used < recently) {
            fs::remove(entry / "complete", gone);
            fs::remove_all(entry, gone);
        }
    }
}

}  // namespace course
