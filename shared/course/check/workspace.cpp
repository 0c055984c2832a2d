#include "course/check/workspace.hpp"

#include <nlohmann/json.hpp>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/judge/digest.hpp"

namespace course {
namespace {

// The .cpp files edited since the engine's headers last changed, when all was compiled afresh
// anyway. It goes by the digests that it noted then.
std::set<std::string> editedFiles(const Course& course, const FileSet& sources) {
    Digest headers;
    for (const auto& [path, source] : sources) {
        if (!path.ends_with(".cpp") && path.starts_with("engine/")) {
            headers.add(path).add(source);
        }
    }
    const fs::path notesFile = course.buildFolder() / "judge/work" /
                               (Digest().add(course.root().string()).hex().substr(0, 16) + ".json");
    auto notes =
        nlohmann::json::parse(fs::exists(notesFile) ? readFile(notesFile) : "", nullptr, false);
    if (!notes.is_object() || notes["headers"] != headers.hex()) {
        notes = {{"headers", headers.hex()}};
    }
    std::set<std::string> edited;
    for (const std::string& path : compiledFiles(sources)) {
        const std::string digest = Digest().add(sources.at(path)).hex();
        nlohmann::json& noted = notes[Digest().add(path).hex()];
        noted = noted.is_null() || noted == digest ? digest : "edited";
        if (noted != digest) {
            edited.insert(path);
        }
    }
    writeFileIfChanged(notesFile, notes.dump());
    return edited;
}

}  // namespace

Submission readWork(const Course& course, const Lesson& today, const std::set<std::string>& games) {
    Submission work{.isBeingEdited = true};
    try {
        work.sources = readSources(course.work().folder, games);
    } catch (const Rejection& rejection) {
        throw Error("in work/, {}", rejection.what());
    }
    work.changing = editedFiles(course, work.sources);
    for (const Exercise& exercise : today.exercises) {
        work.changing.insert(exercise.file);
    }
    return work;
}

void writeCompileCommands(const Course& course) {
    const fs::path work = course.work().folder;
    nlohmann::json entries = nlohmann::json::array();
    for (const char* part : {"engine", "games"}) {
        for (const auto& entry : fs::is_directory(work / part)
                                     ? fs::recursive_directory_iterator(work / part)
                                     : fs::recursive_directory_iterator()) {
            const std::string file = entry.path();
            if (file.ends_with(".cpp")) {
                entries.push_back({{"directory", work.string()},
                                   {"file", file},
                                   {"arguments",
                                    {"c++", "-std=c++20", "-Wall", "-I" + work.string(),
                                     std::string("-I" DAYBREAK_SOURCE "/shared"), "-c", file}}});
            }
        }
    }
    writeFileIfChanged(
        course.root() / "compile_commands.json",
        entries.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

std::string withWorkPaths(const std::string& messages) {
    std::vector<std::string> lines = splitLines(messages);
    for (std::string& line : lines) {
        if (line.starts_with("engine/") || line.starts_with("games/")) {
            line.insert(0, "work/");
        } else if (line.starts_with("lessons/") || line.starts_with("harness/")) {
            line.insert(0, "tests/");
        }
    }
    return join(lines, "\n");
}

}  // namespace course
