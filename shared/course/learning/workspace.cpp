#include "course/learning/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/merging/backups.hpp"

namespace course {
namespace {

std::vector<std::string> ownFiles(const fs::path& folder) {
    std::vector<std::string> files;
    for (const fs::path& file : listFiles(folder)) {
        if (std::find(file.begin(), file.end(), ".git") == file.end()) {
            files.push_back(file.generic_string());
        }
    }
    return files;
}

}  // namespace

fs::path unfinishedChangeFile(const Course& course) {
    return backupsFolder(course.root()) / "unfinished";
}

Workspace::Workspace(const Course& course)
    : course_(course),
      folder_(course.work().folder),
      unfinished_(unfinishedChangeFile(course)),
      lock_(backupsFolder(course.root()) / ".lock", "Waiting for another command that uses work/") {
    if (fs::exists(unfinished_) && fs::exists(folder_)) {
        rollBackUnfinishedChange();
    }
    record_ = readWorkRecord(folder_);
}

void Workspace::saveRecord(const WorkRecord& record) {
    record_ = record;
    writeFileIfChanged(folder_ / WorkRecord::fileName, formatWorkRecord(record));
}

FileSet Workspace::files() const {
    FileSet files;
    for (const std::string& file : ownFiles(folder_)) {
        files[file] = readFile(folder_ / file);
    }
    return files;
}

std::string Workspace::replaceFile(const std::string& file, const std::string& contents,
                                   const std::string& label) {
    const fs::path backup = backUp(course_.root(), label, folder_, {file});
    writeFile(folder_ / file, contents);
    return course_.display(backup / file);
}

std::string Workspace::replaceEverything(const FileSet& files, const std::string& label) {
    const fs::path backup = backUpEverything(label);
    writeFile(unfinished_, backup.filename().string());
    makeEqualTo(files);
    fs::remove(unfinished_);
    return course_.display(backup);
}

std::string Workspace::restore(const fs::path& backup, const std::string& label) {
    const fs::path latest = backUpEverything(label);
    // If this is cut short in its turn, the next command finishes it.
    writeFile(unfinished_, backup.filename().string());
    makeEqualTo(readFileSet(backup));
    for (const fs::path& file : listFiles(backup)) {
        fs::permissions(folder_ / file, fs::status(backup / file).permissions());
    }
    fs::remove(unfinished_);
    return course_.display(latest);
}

fs::path Workspace::backUpEverything(const std::string& label) const {
    return backUp(course_.root(), label, folder_, ownFiles(folder_));
}

void Workspace::makeEqualTo(const FileSet& wanted) const {
    for (const std::string& file : ownFiles(folder_)) {
        if (!wanted.contains(file)) {
            removeFileAndEmptyFolders(folder_, file);
        }
    }
    writeFileSet(folder_, wanted);
}

void Workspace::rollBackUnfinishedChange() {
    const fs::path backup = unfinished_.parent_path() / readFile(unfinished_);
    // Without its backup there is nothing to go back to, and work/ is all that is left.
    if (!fs::exists(backup / WorkRecord::fileName)) {
        fs::remove(unfinished_);
        return;
    }
    const std::string interrupted = restore(backup, "interrupted");
    fmt::print("The last `next` was interrupted, so work/ has been put back as in {}.\n",
               course_.display(backup));
    fmt::print("Anything that you have edited since is in {}.\n\n", interrupted);
}

}  // namespace course
