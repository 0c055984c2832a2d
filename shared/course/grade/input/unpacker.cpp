#include "course/grade/input/unpacker.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "course/base/text.hpp"
#include "course/judge/sources.hpp"
#include "course/lessons/work_record.hpp"

namespace course {
namespace {

constexpr std::size_t mostEntries = 200000;
constexpr std::size_t mostUnpacked = 8 * largestSubmission;

bool isSafeName(const std::string& name) {
    const std::vector<std::string> parts = split(name, '/');
    return name.size() < 1000 &&
           std::none_of(parts.begin(), parts.end(), [](const std::string& part) {
               return part.empty() || part == ".." || part == "__MACOSX" || part.size() > 200;
           });
}

// A name may be both a file and a folder in one archive. The second of them is left out.
bool isBlocked(const fs::path& root, const fs::path& name) {
    fs::path path = root;
    for (const fs::path& part : name.parent_path()) {
        const fs::file_status status = fs::symlink_status(path /= part);
        if (fs::exists(status) && !fs::is_directory(status)) {
            return true;
        }
    }
    return fs::exists(fs::symlink_status(root / name));
}

// Reads one byte more than a source may have, so that `readSources` can refuse it by name.
std::string readEntry(archive* zip) {
    std::string contents(4096, '\0');
    std::size_t size = 0;
    while (size <= largestSourceFile) {
        contents.resize(std::max(contents.size(), 2 * size));
        const la_ssize_t count =
            archive_read_data(zip, contents.data() + size, contents.size() - size);
        if (count < 0) {
            throw Missing(
                fmt::format("the zip is damaged or encrypted: {}", archive_error_string(zip)));
        }
        if (count == 0) {
            break;
        }
        size += static_cast<std::size_t>(count);
    }
    contents.resize(std::min(size, largestSourceFile + 1));
    return contents;
}

}  // namespace

Unpacker::Unpacker(fs::path folder, fs::path workPath)
    : folder_(std::move(folder)), workPath_(std::move(workPath)) {}

bool Unpacker::wants(const std::string& name, bool isLink) {
    if (++entries_ > mostEntries) {
        throw Rejection(fmt::format("the submission has more than {} files", mostEntries));
    }
    if (name.starts_with("days/")) {
        return workPath_.native().starts_with("days/") && isSafeName(name);
    }
    const bool isInWork = contains("/" + name + "/", "/" + workPath_.string() + "/");
    const bool isNearTop =
        std::min(name.find("engine/"), name.find("games/")) <= name.find('/') + 1;
    const bool isRecord = name.ends_with(WorkRecord::fileName);
    return (isRecord || ((isInWork || isNearTop) && (isLink || isSourceName(name)))) &&
           isSafeName(name);
}

void Unpacker::addFile(const std::string& name, std::string_view contents) {
    constexpr std::size_t diskBlock = 4096;
    bytes_ += contents.size() + diskBlock * split(name, '/').size();
    if (bytes_ > mostUnpacked) {
        throw Rejection(
            fmt::format("the submission's C++ takes more than {} MB", mostUnpacked >> 20U));
    }
    if (!isBlocked(folder_, name)) {
        writeFile(folder_ / name, contents);
    }
}

void Unpacker::addLink(const std::string& name, const std::string& target) {
    if (links_.size() < mostSourceFiles) {
        links_[name] = target.empty() || target.size() > 1000 ? "/" : target;
    }
}

void Unpacker::finish() {
    for (const auto& [name, target] : links_) {
        if (!isBlocked(folder_, name)) {
            fs::create_directories((folder_ / name).parent_path());
            fs::create_symlink(target, folder_ / name);
        }
    }
}

void unpackZip(const fs::path& file, Unpacker& unpacker) {
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(zip.get());
    int status = archive_read_open_filename(zip.get(), file.c_str(), 1U << 16U);
    archive_entry* entry = nullptr;
    while (status >= ARCHIVE_WARN && status != ARCHIVE_EOF) {
        status = archive_read_next_header(zip.get(), &entry);
        const bool isEntry = status == ARCHIVE_OK || status == ARCHIVE_WARN;
        if (!isEntry || archive_entry_pathname(entry) == nullptr) {
            continue;
        }
        // Some Windows tools write backslashes.
        const std::string name = replaceAll(archive_entry_pathname(entry), "\\", "/");
        const char* target = archive_entry_symlink(entry);
        if (archive_entry_filetype(entry) == AE_IFDIR || !unpacker.wants(name, target != nullptr)) {
            continue;
        }
        target != nullptr ? unpacker.addLink(name, target)
                          : unpacker.addFile(name, readEntry(zip.get()));
    }
    if (status != ARCHIVE_EOF) {
        const char* cause = archive_error_string(zip.get());
        throw Missing(fmt::format("{} is not a readable zip: {}", file.filename().string(),
                                  cause != nullptr ? cause : "it is cut short"));
    }
    unpacker.finish();
}

}  // namespace course
