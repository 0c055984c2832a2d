#include "course/grade/autograder/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>

#include "course/base/error.hpp"

namespace course {

void writeZip(const fs::path& file, const FileSet& files) {
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    fs::create_directories(file.parent_path());
    bool worked = archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
                  archive_write_open_filename(zip.get(), file.c_str()) == ARCHIVE_OK;
    for (const auto& [name, contents] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (contents.starts_with("#!") ? 0755 : 0644));
        archive_entry_set_size(entry.get(), std::ssize(contents));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        worked =
            worked && archive_write_header(zip.get(), entry.get()) >= ARCHIVE_WARN &&
            archive_write_data(zip.get(), contents.data(), contents.size()) == std::ssize(contents);
    }
    if (!worked || archive_write_close(zip.get()) != ARCHIVE_OK) {
        throw Error("cannot write {}: {}", file.string(), archive_error_string(zip.get()));
    }
}

}  // namespace course
