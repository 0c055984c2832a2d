#include "course/merging/backups.hpp"

#include <fmt/format.h>

#include <map>

#include "course/base/text.hpp"

namespace course {
namespace {

std::map<int, std::string> backupsByNumber(const fs::path& root) {
    std::map<int, std::string> names;
    for (const std::string& name : listFolders(backupsFolder(root))) {
        if (const std::optional<int> number = parseInteger(split(name, '-').front())) {
            names[*number] = name;
        }
    }
    return names;
}

}  // namespace

fs::path backupsFolder(const fs::path& root) {
    return root / "backups";
}

fs::path backUp(const fs::path& root, const std::string& label, const fs::path& folder,
                const std::vector<std::string>& files) {
    const TemporaryFolder temporary(backupsFolder(root));
    fs::create_directory(temporary.path() / "copy");
    for (const std::string& file : files) {
        copyTree(folder / file, temporary.path() / "copy" / file);
    }
    const std::map<int, std::string> earlier = backupsByNumber(root);
    const int number = earlier.empty() ? 1 : earlier.rbegin()->first + 1;
    fs::path backup = backupsFolder(root) / fmt::format("{:03}-{}", number, label);
    fs::rename(temporary.path() / "copy", backup);
    return backup;
}

std::optional<fs::path> latestBackup(const fs::path& root, const std::string& label) {
    std::optional<fs::path> latest;
    for (const auto& [number, name] : backupsByNumber(root)) {
        if (name.substr(name.find('-') + 1) == label) {
            latest = backupsFolder(root) / name;
        }
    }
    return latest;
}

}  // namespace course
