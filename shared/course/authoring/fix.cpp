#include "course/authoring/fix.hpp"

#include <optional>

#include "course/merging/line_merge.hpp"

namespace course {
namespace {

// A file's bytes, or nothing where it does not exist.
using Version = std::optional<std::string>;

struct CarriedFile {
    Version contents{};
    std::string conflict{};
    std::string note{};
};

void setVersion(FileSet& files, const std::string& path, const Version& version) {
    if (version) {
        files[path] = *version;
    } else {
        files.erase(path);
    }
}

void setVersions(Fix& fix, const std::string& path, const Version& before, const Version& after) {
    setVersion(fix.before, path, before == after ? std::nullopt : before);
    setVersion(fix.after, path, before == after ? std::nullopt : after);
}

CarriedFile carryLines(const std::string& before, const std::string& after,
                       const std::string& there, const Stage& stage) {
    const Merged merged = mergeLines(before, there, after, stage.name, "the fix");
    if (merged.conflicts == 0) {
        return {merged.text};
    }
    // Git also refuses edits that are merely next to each other, as a fix and a lesson often are.
    const Merged closer = mergePieces(linePieces(before), linePieces(after), linePieces(there));
    if (closer.conflicts == 0 && !before.empty()) {
        return {.contents = closer.text,
                .note = "changes right beside the fix; check the order of those lines"};
    }
    return {merged.text, "changes the same lines; settle what is between <<<<<<< and >>>>>>>"};
}

CarriedFile carryFile(const Version& before, const Version& after, const Version& there,
                      const Stage& stage) {
    if (there == before || there == after) {
        return {after};
    }
    if (!there) {
        return {.note = "no longer exists, so its part of the fix ends here"};
    }
    if (!after) {
        return {there, "has changed, but the fix deletes it; delete it here too, or leave it"};
    }
    if (isBinary(*there) || isBinary(*after)) {
        return {there, "has changed too, and is not text; make the fix here by hand"};
    }
    return carryLines(before.value_or(""), *after, *there, stage);
}

// A game is followed to its next appearance, and every game appears in `final`.
bool belongsIn(const Stage& stage, const std::string& path) {
    const std::optional<std::string> game = gameOf(path);
    return !game || stage.hasGame(*game) || stage.isFinal();
}

}  // namespace

std::set<std::string> Fix::paths() const {
    std::set<std::string> all;
    for (const FileSet* files : {&before, &after}) {
        for (const auto& [path, contents] : *files) {
            all.insert(path);
        }
    }
    return all;
}

Fix fixBetween(const FileSet& before, const FileSet& after) {
    Fix fix;
    for (const std::string& path : Fix{before, after}.paths()) {
        setVersions(fix, path, contentsOf(before, path), contentsOf(after, path));
    }
    return fix;
}

CarryStep carryInto(const Stage& stage, const Fix& fix, const std::function<FileSet()>& committed) {
    CarryStep step{.onward = fix};
    std::optional<FileSet> unfixed;
    for (const std::string& path : fix.paths()) {
        if (!belongsIn(stage, path)) {
            continue;
        }
        const fs::path file = stage.folder / path;
        const Version there = fs::exists(file) ? Version(readFile(file)) : std::nullopt;
        const CarriedFile carried =
            carryFile(contentsOf(fix.before, path), contentsOf(fix.after, path), there, stage);
        Version before = there;
        if (!carried.conflict.empty()) {
            step.conflicts[path] = carried.conflict;
        } else if (carried.contents == there) {
            unfixed = unfixed ? unfixed : committed();
            before = contentsOf(*unfixed, path);
        }
        if (!carried.note.empty()) {
            step.notes.push_back(path + " " + carried.note);
        }
        setVersions(step.change, path, there, carried.contents);
        setVersion(step.onward.before, path, before);
        setVersion(step.onward.after, path, carried.contents);
    }
    return step;
}

}  // namespace course
