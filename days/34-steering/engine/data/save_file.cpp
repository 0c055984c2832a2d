#include "engine/data/save_file.hpp"

#include <iostream>

#include "formats/save.hpp"
#include "platform/durable_write.hpp"

namespace engine {

void replaceFile(const std::filesystem::path& file, std::string_view bytes) {
    // In the same folder, because a rename is one step only within one disk.
    const std::filesystem::path draft = file.string() + ".new";
    try {
        platform::writeDurably(draft, bytes);
        std::filesystem::rename(draft, file);
    } catch (const std::system_error&) {
        std::filesystem::remove(draft);
        throw;
    }
}

std::filesystem::path keepAside(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        std::filesystem::path aside = file.string() + ".damaged-" + std::to_string(number);
        if (!std::filesystem::exists(aside)) {
            std::filesystem::rename(file, aside);
            return aside;
        }
    }
}

Values SaveFile::read() {
    try {
        return std::filesystem::exists(file_) ? Values{formats::readSave(file_)} : Values{};
    } catch (const formats::FormatError& error) {
        reject(error.what());
        return {};
    }
}

Values SaveFile::load() {
    try {
        return read();
    } catch (const std::runtime_error& error) {
        report(std::string("not loaded: ") + error.what());
        return {};
    }
}

bool SaveFile::store(const Values& values) {
    try {
        read();  // so that a file which is not understood is never overwritten
        replaceFile(file_, formats::printSave(values.byName));
        return true;
    } catch (const std::runtime_error& error) {
        report(std::string("not saved: ") + error.what());
        return false;
    }
}

void SaveFile::reject(const std::string& cause) {
    report("damaged, and kept as " + keepAside(file_).filename().string() + ": " + cause);
}

void SaveFile::report(const std::string& cause) {
    problem_ = file_.string() + ": " + cause;
    std::cerr << problem_ << '\n';
}

}  // namespace engine
