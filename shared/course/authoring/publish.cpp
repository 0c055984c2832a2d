#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "course/authoring/actions.hpp"
#include "course/authoring/edition.hpp"
#include "course/authoring/scope.hpp"
#include "course/base/error.hpp"
#include "course/judge/digest.hpp"
#include "course/merging/backups.hpp"
#include "course/source/file_set.hpp"

namespace course {
namespace {

// An edition lists the files that it came with, so that the next can tell them from a learner's.
constexpr const char* manifestName = ".edition.json";
constexpr int manifestVersion = 1;
using Manifest = std::map<std::string, std::string>;  // each file's digest, by path

void writeManifest(const fs::path& folder, const Manifest& manifest) {
    const nlohmann::json saved{{"version", manifestVersion}, {"files", manifest}};
    writeFileIfChanged(folder / manifestName, saved.dump(1) + '\n');
}

Manifest readManifest(const fs::path& folder) {
    const fs::path file = folder / manifestName;
    try {
        const nlohmann::json saved = nlohmann::json::parse(readFile(file));
        if (saved.at("version") != manifestVersion) {
            throw Error("it is from another version of the course");
        }
        Manifest manifest = saved.at("files");
        for (const auto& [name, digest] : manifest) {
            const fs::path path = fs::path(name).lexically_normal();
            if (path.empty() || path.is_absolute() || *path.begin() == ".." ||
                *path.begin() == "work") {
                throw Error("it lists '{}', which is no part of an edition", name);
            }
        }
        return manifest;
    } catch (const std::exception& error) {
        throw Error("cannot read {}: {}", file.string(), error.what());
    }
}

// The manifest of the edition that is there. A new or empty folder is given an empty one.
Manifest claimDestination(const Course& course, const fs::path& folder) {
    if (*folder.lexically_relative(course.root()).begin() != "..") {
        throw Error("{} is inside the course; publish to a folder outside it", folder.string());
    }
    if (!fs::exists(folder / manifestName)) {
        fs::create_directories(folder);
        for (const auto& entry : fs::directory_iterator(folder)) {
            if (entry.path().filename() != ".git" && entry.path().filename() != "work") {
                throw Error("{} holds {}, and is not an edition; choose a new or empty folder",
                            folder.string(), entry.path().filename().string());
            }
        }
        writeManifest(folder, {});
    }
    return readManifest(folder);
}

// Those that publishing would overwrite or remove, and that are not as an edition left them.
std::vector<std::string> editedFiles(const fs::path& folder, const Manifest& old,
                                     const Manifest& fresh) {
    Manifest either = old;
    either.insert(fresh.begin(), fresh.end());
    std::vector<std::string> edited;
    for (const auto& [path, digest] : either) {
        if (fs::is_regular_file(folder / path)) {
            const std::string found = Digest().add(readFile(folder / path)).hex();
            if (found != digest && found != contentsOf(fresh, path)) {
                edited.push_back(path);
            }
        }
    }
    return edited;
}

void install(const fs::path& edition, const fs::path& folder, const Manifest& old) {
    const FileSet files = readFileSet(edition);
    Manifest fresh;
    for (const auto& [path, contents] : files) {
        fresh[path] = Digest().add(contents).hex();
    }
    if (const auto edited = editedFiles(folder, old, fresh); !edited.empty()) {
        fmt::print("Files of the edition that had been edited are now in {}.\n",
                   backUp(folder, "before-publish", folder, edited).string());
    }
    for (const auto& [path, digest] : old) {
        if (!fresh.contains(path)) {
            removeFileAndEmptyFolders(folder, path);
        }
    }
    writeFileSet(folder, files);
    for (const auto& [path, digest] : fresh) {
        fs::permissions(folder / path, fs::status(edition / path).permissions());
    }
    writeManifest(folder, fresh);
}

}  // namespace

int publishEdition(const Course& course, const Arguments& arguments) {
    requireWholeCourse(course, "publish");
    const int lastDay = course.stages().back().day - 1;
    const int through = arguments.number("--through", 0, 0, lastDay);
    const fs::path folder = fs::weakly_canonical(fs::absolute(arguments.text("DIR")));
    const Manifest old = claimDestination(course, folder);

    const TemporaryFolder edition;
    writeEdition(course, through, edition.path());
    install(edition.path(), folder, old);

    fmt::print("Published to {}:\n", folder.string());
    if (through > 0) {
        fmt::print("  days 1 to {}, with their solutions\n", through);
    }
    if (through < lastDay) {
        fmt::print("  day {}'s lesson, starter and tests\n", through + 1);
    }
    return 0;
}

}  // namespace course
