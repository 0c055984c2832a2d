#include "course/authoring/history.hpp"

#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

// The paths that a git command lists for the stage's engine and games, from the stage's folder.
std::vector<std::string> gitListing(const Stage& stage, CommandLine command) {
    command.insert(command.end(), {"--", "engine", "games"});
    std::vector<std::string> paths = split(runChecked(command, {.folder = stage.folder}), '\0');
    std::erase(paths, "");
    return paths;
}

}  // namespace

FileSet stageFiles(const Stage& stage) {
    FileSet files;
    for (const std::string& path : gitListing(
             stage, {"git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"})) {
        if (fs::is_regular_file(stage.folder / path)) {
            files[path] = readFile(stage.folder / path);
        }
    }
    return files;
}

FileSet committedStageFiles(const Stage& stage, const std::string& revision) {
    const ProcessResult found = runProcess(
        {"git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"},
        {.folder = stage.folder});
    if (!found.succeeded()) {
        throw Error("carry compares with a commit, and git finds no '{}' here", revision);
    }
    const std::string commit = trim(found.output);
    FileSet files;
    for (const std::string& path :
         gitListing(stage, {"git", "ls-tree", "-r", "-z", "--name-only", commit})) {
        // With its filters, git gives the file the line ends that a checkout would.
        files[path] =
            runChecked({"git", "cat-file", "--filters", fmt::format("{}:./{}", commit, path)},
                       {.folder = stage.folder});
    }
    return files;
}

}  // namespace course
