#include "course/source/file_set.hpp"

#include "course/base/text.hpp"

namespace course {

FileSet readFileSet(const fs::path& root, const std::string& folder) {
    FileSet files;
    for (const fs::path& file : listFiles(root / folder)) {
        files[(folder / file).generic_string()] = readFile(root / folder / file);
    }
    return files;
}

void writeFileSet(const fs::path& root, const FileSet& files) {
    for (const auto& [path, contents] : files) {
        writeFileIfChanged(root / path, contents);
    }
}

void removeFileAndEmptyFolders(const fs::path& root, const fs::path& file) {
    fs::remove(root / file);
    for (fs::path folder = file.parent_path(); !folder.empty(); folder = folder.parent_path()) {
        if (fs::is_directory(root / folder) && fs::is_empty(root / folder)) {
            fs::remove(root / folder);
        }
    }
}

std::optional<std::string> contentsOf(const FileSet& files, const std::string& path) {
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> gameOf(std::string_view path) {
    const std::vector<std::string> parts = split(path, '/');
    return parts.size() > 2 && parts[0] == "games" ? std::optional(parts[1]) : std::nullopt;
}

bool isCppFile(std::string_view path) {
    return path.ends_with(".cpp") || path.ends_with(".hpp");
}

bool isBinary(std::string_view contents) {
    return contents.find('\0') != std::string_view::npos;
}

}  // namespace course
