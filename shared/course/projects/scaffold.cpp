#include "course/projects/scaffold.hpp"

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {

void createFolder(const fs::path& folder, const std::function<void(const fs::path&)>& fill) {
    if (folder.empty()) {
        throw Error("the new folder needs a name");
    }
    const fs::path full = fs::weakly_canonical(fs::absolute(folder));
    const fs::path target = full.has_filename() ? full : full.parent_path();
    if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
        throw Error("{} already exists; name a new or empty folder", folder.string());
    }
    fs::create_directories(target.parent_path());
    // An existing folder is kept, since it may be the one that the user's shell is in.
    const bool isNew = !fs::exists(target);
    const TemporaryFolder scratch(isNew ? target.parent_path() : target);
    const fs::path draft = scratch.path() / "draft";
    fs::create_directory(draft);
    fill(draft);
    if (isNew) {
        fs::rename(draft, target);
        return;
    }
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(draft), {})) {
        fs::rename(entry, target / entry.filename());
    }
}

void writeTemplate(const Course& course, const std::string& name, const fs::path& folder,
                   const std::map<std::string, std::string>& replacements) {
    const fs::path source = course.root() / "shared/course/projects/templates" / name;
    for (const fs::path& file : listFiles(source)) {
        std::string text = readFile(source / file);
        for (const auto& [key, value] : replacements) {
            text = replaceAll(text, key, value);
        }
        writeFile(folder / (file.extension() == ".in" ? file.parent_path() / file.stem() : file),
                  text);
    }
}

}  // namespace course
