#include <fmt/format.h>

#include <algorithm>

#include "course/base/text.hpp"
#include "course/lessons/work_record.hpp"
#include "course/projects/commands.hpp"
#include "course/projects/scaffold.hpp"

namespace course {
namespace {

constexpr int firstDayWithFormats = 23;
constexpr int firstDayWithSound = 31;

// Copies a file or folder of the course to the same place in the export, without our build files.
void exportPath(const Course& course, const fs::path& path, const fs::path& folder) {
    copyTree(course.root() / path, folder / path);
    for (const fs::path& file :
         fs::is_directory(folder / path) ? listFiles(folder / path) : std::vector<fs::path>{}) {
        if (file.filename() == "meson.build") {
            fs::remove(folder / path / file);
        }
    }
}

void exportTests(const Course& course, int day, const fs::path& folder) {
    for (const fs::path& file : listFiles(course.root() / "tests/harness")) {
        if (!file.has_parent_path()) {
            exportPath(course, "tests/harness" / file, folder);
        }
    }
    for (const fs::path& file : listFiles(course.root() / "tests/lessons")) {
        // What has no day in its name is shared by the lessons.
        if (parseInteger(file.string().substr(0, 2)).value_or(0) <= day) {
            exportPath(course, "tests/lessons" / file, folder);
        }
    }
}

// Copies what that day's engine stands on, and returns the packages that this needs.
std::vector<std::string> exportShared(const Course& course, int day, const fs::path& folder) {
    for (const char* path : {"shared/platform", "shared/assets", "shared/stages", "LICENSE"}) {
        exportPath(course, path, folder);
    }
    std::vector<std::string> packages{"threads", "sdl2", "SDL2_ttf", "SDL2_image"};
    if (day >= firstDayWithFormats) {
        exportPath(course, "shared/formats", folder);
        packages.insert(packages.end(), {"nlohmann_json", "pugixml", "zlib", "libzstd"});
    }
    if (day >= firstDayWithSound) {
        packages.emplace_back("SDL2_mixer");
    } else {
        fs::remove_all(folder / "shared/platform/mixer");
    }
    return packages;
}

std::string mesonString(const std::string& text) {
    return "'" + replaceAll(replaceAll(text, "\\", "\\\\"), "'", "\\'") + "'";
}

// The library that an exported source file is compiled into, or nothing for a `main`.
std::string partOf(const fs::path& file) {
    const std::string path = file.generic_string();
    if (path == "shared/stages/main.cpp" || path == "tests/harness/main.cpp") {
        return "";
    }
    if (path.starts_with("shared/formats/")) {
        return "formats";
    }
    const bool isOneUnit = path.starts_with("engine/") || path.starts_with("games/");
    return isOneUnit ? file.begin()->string() : file.parent_path().filename().string();
}

// The entries of a Meson dictionary from each part to its files.
std::string listParts(const fs::path& folder) {
    std::map<std::string, std::string> parts;
    for (const fs::path& file : listFiles(folder)) {
        if (file.extension() == ".cpp" && !partOf(file).empty()) {
            parts[partOf(file)] += "    " + mesonString(file) + ",\n";
        }
    }
    std::vector<std::string> entries;
    entries.reserve(parts.size());
    for (const auto& [part, files] : parts) {
        entries.push_back(fmt::format("  '{}': files(\n{}  ),", part, files));
    }
    return join(entries, "\n");
}

std::string mesonList(std::vector<std::string> items) {
    std::transform(items.begin(), items.end(), items.begin(), mesonString);
    return "[" + join(items, ", ") + "]";
}

void writeExport(const Course& course, const Stage& stage, int day, const fs::path& folder) {
    copyTree(stage.engineFolder(), folder / "engine");
    for (const std::string& game : stage.games()) {
        copyTree(stage.gameFolder(game), folder / "games" / game);
    }
    exportTests(course, day, folder);
    const std::vector<std::string> packages = exportShared(course, day, folder);
    writeTemplate(course, "export", folder,
                  {{"@STAGE@", stage.name},
                   {"@GAMES@", mesonList(stage.games())},
                   {"@PARTS@", listParts(folder)},
                   {"@PACKAGES@", mesonList(packages)}});
}

int exportStage(const Course& course, const Arguments& arguments) {
    const Stage stage = course.stage(arguments.text("STAGE"));
    const int day = stage.isWork() ? readWorkRecord(stage.folder).day : stage.day;
    createFolder(arguments.text("DIR"),
                 [&](const fs::path& folder) { writeExport(course, stage, day, folder); });
    fmt::print(
        "Wrote {}. To play it, run these there:\n\n"
        "    meson setup build\n    meson compile -C build {}\n    build/{}\n",
        arguments.text("DIR"), stage.name, stage.name);
    return 0;
}

}  // namespace

Command exportCommand() {
    return {.name = "export",
            .summary = "Write a stage as a Meson project that stands alone",
            .parameters = {{"STAGE", "a day, final, or work"}, {"DIR", "a new or empty folder"}},
            .examples = {"export 12 ../platformer", "export work ../my-engine"},
            .run = exportStage,
            .details = "It holds the engine, the games, the platform and the lessons' tests."};
}

}  // namespace course
