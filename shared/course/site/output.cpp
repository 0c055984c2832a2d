#include "course/site/output.hpp"

#include <set>

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

constexpr const char* siteRecordName = ".daybreak-site";
constexpr std::string_view siteRecordHeading = "daybreak site 1";

std::set<std::string> readSiteRecord(const fs::path& file) {
    if (!fs::exists(file)) {
        return {};
    }
    const std::vector<std::string> lines = splitLines(readFile(file));
    if (lines.empty() || lines.front() != siteRecordHeading) {
        throw Error("{} is damaged or from another version; choose an empty folder", file.string());
    }
    return {lines.begin() + 1, lines.end()};
}

void writeSiteRecord(const fs::path& file, const std::set<std::string>& paths) {
    writeFileIfChanged(file, fmt::format("{}\n{}\n", siteRecordHeading, fmt::join(paths, "\n")));
}

}  // namespace

void checkCanHoldSite(const fs::path& folder) {
    if (!fs::exists(folder) || fs::exists(folder / siteRecordName)) {
        return;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with('.') && name != "CNAME") {
            throw Error("{} has other files in it, such as {}; choose a new or empty folder",
                        folder.string(), name);
        }
    }
}

void writeSite(const fs::path& folder, const FileSet& site) {
    const fs::path record = folder / siteRecordName;
    const std::set<std::string> earlier = readSiteRecord(record);
    for (const fs::path& file : listFiles(folder)) {
        if (earlier.contains(file) && !site.contains(file)) {
            removeFileAndEmptyFolders(folder, file);
        }
    }
    // Recorded first, so that an interruption leaves no file of ours unaccounted for.
    std::set<std::string> paths;
    for (const auto& [path, contents] : site) {
        paths.insert(path);
    }
    writeSiteRecord(record, paths);
    writeFileSet(folder, site);
}

}  // namespace course
