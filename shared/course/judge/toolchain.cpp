#include "course/judge/toolchain.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/judge/digest.hpp"

namespace course {
namespace {

std::string stampOf(const fs::path& file) {
    return fmt::format("{} {}", file.string(),
                       fs::last_write_time(file).time_since_epoch().count());
}

fs::path findCompiler() {
    const std::optional<fs::path> compiler = findProgram(DAYBREAK_COMPILER);
    if (!compiler) {
        throw Error("cannot find the compiler, {}", DAYBREAK_COMPILER);
    }
    return *compiler;
}

std::string identityOfSources(const fs::path& compiler, Build build) {
    std::vector<std::string> stamps{stampOf(compiler), build == Build::Debug ? "debug" : "release"};
    for (const char* folder : {"shared/platform", "shared/formats", "shared/build", "shared/stages",
                               "shared/course/judge", "tests/harness"}) {
        for (const auto& entry :
             fs::recursive_directory_iterator(fs::path(DAYBREAK_SOURCE) / folder)) {
            stamps.push_back(stampOf(entry.path()));
        }
    }
    std::sort(stamps.begin(), stamps.end());
    return Digest().add(stamps).hex();
}

// Meson's archives only point at their objects, so they cannot be taken into a sandbox.
CommandLine membersOf(const fs::path& archive, const fs::path& scratch) {
    CommandLine members = splitLines(runChecked({"ar", "t", archive}));
    if (!members.empty() && !fs::path(members.front()).is_absolute()) {
        runChecked({"ar", "x", archive}, {.folder = scratch});
        for (std::string& member : members) {
            member = scratch / member;
        }
    }
    return members;
}

nlohmann::json packageFlags(const fs::path& buildFolder) {
    const std::set<std::string> used{"catch2",   "nlohmann_json", "sdl2",
                                     "SDL2_ttf", "SDL2_image",    "SDL2_mixer",
                                     "pugixml",  "zlib",          "libzstd"};
    CommandLine compile;
    CommandLine link;
    for (const auto& package :
         nlohmann::json::parse(readFile(buildFolder / "meson-info/intro-dependencies.json"))) {
        const std::string name = package.at("name");
        if (!used.contains(name)) {
            continue;
        }
        for (const std::string flag : package.at("link_args")) {
            link.push_back(flag);
        }
        // No engine file includes SDL, so its headers stay out of reach.
        for (const std::string flag : package.at("compile_args")) {
            if (name == "catch2" || name == "nlohmann_json") {
                compile.push_back(flag);
            }
        }
    }
    return {{"compile", compile}, {"link", link}};
}

void assembleToolchain(const Course& course, Build build, const fs::path& compiler,
                       const fs::path& folder) {
    const std::string runner = "tests/harness/runner/librunner.a";
    std::vector<std::string> archives{"shared/platform/libplatform.a",
                                      "shared/platform/libplatform-sdl.a",
                                      "shared/formats/libformats.a"};
    if (build == Build::Debug) {
        archives.insert(archives.end(), {"tests/libcatch-main.a", "tests/libharness.a", runner});
    } else {
        archives.emplace_back("shared/stages/libstage-main.a");
    }
    ensureBuilt(course, build, archives);

    fs::remove_all(folder);
    fs::create_directories(folder);
    const TemporaryFolder scratch;
    CommandLine archiver{"ar", "qcs", folder / "runtime.a"};
    for (const std::string& archive : archives) {
        const CommandLine members = membersOf(buildFolder(course, build) / archive, scratch.path());
        if (archive == runner) {
            fs::copy_file(members.at(0), folder / "runner.o");
        } else {
            archiver.insert(archiver.end(), members.begin(), members.end());
        }
    }
    runChecked(archiver);
    nlohmann::json description = packageFlags(buildFolder(course, build));
    description["version"] = splitLines(runChecked({compiler, "--version"})).at(0);
    writeFile(folder / "toolchain.json", description.dump());
}

}  // namespace

std::vector<fs::path> Toolchain::libraryFolders() const {
    std::set<fs::path> folders;
    for (const CommandLine& flags : {compileFlags, linkFlags}) {
        for (const std::string& flag : flags) {
            const fs::path path = flag.substr(std::min(flag.find('/'), flag.size()));
            const bool isSystems =
                path.native().starts_with("/usr/lib") || path.native().starts_with("/usr/include");
            if (!isSystems && fs::exists(path)) {
                folders.insert(fs::is_directory(path) ? path : path.parent_path());
            }
        }
    }
    return {folders.begin(), folders.end()};
}

Toolchain loadToolchain(const Course& course, Build build) {
    const fs::path compiler = findCompiler();
    const std::string identity = identityOfSources(compiler, build);
    const fs::path folder = course.buildFolder() / "judge/toolchains" / identity;
    if (!fs::exists(folder / "toolchain.json")) {
        fs::create_directories(folder.parent_path());
        const FileLock lock(folder.parent_path() / ".lock");
        if (!fs::exists(folder / "toolchain.json")) {
            assembleToolchain(course, build, compiler, folder);
        }
    }
    fs::last_write_time(folder, fs::file_time_type::clock::now());
    const auto description = nlohmann::json::parse(readFile(folder / "toolchain.json"));
    Toolchain toolchain{.identity = identity,
                        .compiler = compiler,
                        .compilerVersion = description.at("version"),
                        .compileFlags = description.at("compile"),
                        .linkFlags = description.at("link"),
                        .runtime = folder / "runtime.a",
                        .runner = build == Build::Debug ? folder / "runner.o" : fs::path()};
    if (!std::string_view(DAYBREAK_LINKER_FLAG).empty()) {
        toolchain.linkFlags.emplace_back(DAYBREAK_LINKER_FLAG);
    }
    for (const fs::path& libraries : toolchain.libraryFolders()) {
        toolchain.linkFlags.push_back("-Wl,-rpath," + libraries.string());
    }
    return toolchain;
}

}  // namespace course
