#include "course/grade/input/fetch.hpp"

#include <fmt/format.h>

#include "course/base/text.hpp"
#include "course/grade/input/repository.hpp"
#include "course/judge/sources.hpp"
#include "course/lessons/work_record.hpp"

namespace course {
namespace {

bool isThere(const fs::path& path) {
    std::error_code loop;
    return fs::exists(fs::symlink_status(path, loop));
}

// People also hand in an extra folder around their work, or only what is inside work/.
std::optional<fs::path> locateWork(const fs::path& root, const fs::path& workPath) {
    if (isThere(root / workPath / "engine") || fs::is_symlink(root / workPath)) {
        return root / workPath;
    }
    if (workPath == FetchOptions().workPath && isThere(root / "engine")) {
        return root;
    }
    std::vector<fs::path> found;
    for (const auto& entry : fs::directory_iterator(root)) {
        const fs::path& top = entry.path();
        if (entry.is_symlink() || top.filename() == "__MACOSX") {
            continue;
        }
        if (isThere(top / workPath / "engine")) {
            found.push_back(top / workPath);
        } else if (workPath == FetchOptions().workPath && isThere(top / "engine") &&
                   isThere(top / WorkRecord::fileName)) {
            found.push_back(top);
        }
    }
    std::sort(found.begin(), found.end());
    if (found.size() > 1) {
        throw Missing(fmt::format("it has two engines, in {} and {}; choose with --path",
                                  found[0].lexically_relative(root).string(),
                                  found[1].lexically_relative(root).string()));
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

fs::path requireWork(const fs::path& folder, const fs::path& workPath) {
    const fs::path root = fs::canonical(folder);
    const std::optional<fs::path> work = locateWork(root, workPath);
    if (!work) {
        throw Missing(
            fmt::format("it has no {}", (workPath / "engine").lexically_normal().string()));
    }
    requireInside(root, *work);
    return *work;
}

// Moodle hands out a folder for each student, with their upload in it.
std::optional<fs::path> onlyZipIn(const fs::path& folder) {
    std::vector<fs::path> zips;
    for (const auto& entry : fs::directory_iterator(folder)) {
        const std::string name = toLower(entry.path().filename().string());
        if (!entry.is_symlink() && entry.is_regular_file() && name.ends_with(".zip") &&
            !name.starts_with('.')) {
            zips.push_back(entry.path());
        }
    }
    return zips.size() == 1 ? std::optional(zips.front()) : std::nullopt;
}

void unpackCommit(const Repository& repository, const Student& student, const FetchOptions& options,
                  Unpacker& unpacker, StudentGrade& grade) {
    const Repository::Choice choice = repository.choose(student.pinnedCommit, options.deadline);
    grade.commit = choice.hash;
    grade.lateCommits = choice.later;
    if (choice.hash.empty()) {
        throw Missing("it has no commit before the deadline");
    }
    repository.unpack(choice.hash, unpacker);
}

}  // namespace

fs::path fetchWork(const Student& student, const FetchOptions& options, const fs::path& scratch,
                   StudentGrade& grade) {
    if (student.source.empty()) {
        throw Missing(student.whyNoSource);
    }
    const bool isFileUrl = student.source.starts_with("file://");
    const std::string source = student.source.substr(isFileUrl ? 7 : 0);
    const bool isRemote = !isFileUrl && isGitUrl(source);
    if (!isRemote && !fs::exists(source)) {
        throw Missing("there is no file or folder " + source);
    }
    const fs::path unpacked = scratch / "files";
    fs::create_directory(unpacked);
    Unpacker unpacker(unpacked, options.workPath);

    const bool needsHistory = options.deadline || !student.pinnedCommit.empty();
    const std::optional<fs::path> gitFolder = isRemote ? std::nullopt : gitFolderOf(source);
    const bool isBare = gitFolder && gitFolder->filename() != ".git";
    if (isRemote || isBare || (gitFolder && (needsHistory || isFileUrl))) {
        const Repository repository(gitFolder.value_or(source), scratch / "git", needsHistory);
        unpackCommit(repository, student, options, unpacker, grade);
        return requireWork(unpacked, options.workPath);
    }
    if (!student.pinnedCommit.empty()) {
        throw Missing("the roster names a commit, but the submission is not a git repository");
    }
    if (options.deadline) {
        grade.notes.emplace_back("It has no git history, so the deadline could not be applied.");
    }
    const bool isFolder = fs::is_directory(source);
    if (isFolder && (locateWork(source, options.workPath) || !onlyZipIn(source))) {
        return requireWork(source, options.workPath);
    }
    unpackZip(isFolder ? *onlyZipIn(source) : fs::path(source), unpacker);
    return requireWork(unpacked, options.workPath);
}

}  // namespace course
