#include "course/base/changes.hpp"

#include <algorithm>

#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

fs::path gameAsOf(const Course& course, const Stage& stage, const std::string& game) {
    if (stage.hasGame(game)) {
        return stage.gameFolder(game);
    }
    const std::optional<Stage> appearance = course.latestAppearance(game, stage.day);
    return appearance ? appearance->gameFolder(game) : fs::path();
}

// The stages' own games come first, since they are what the lesson is about.
std::vector<std::string> gamesToCompare(const Course& course, const Stage& before,
                                        const Stage& after) {
    std::vector<std::string> games = after.games();
    if (after.isWork()) {
        return games;
    }
    for (const std::string& game :
         before.isWork() ? before.games() : course.gamesThrough(std::max(before.day, after.day))) {
        if (std::find(games.begin(), games.end(), game) == games.end()) {
            games.push_back(game);
        }
    }
    return games;
}

// Runs `git diff` in `folder`, with none of the user's settings that would change its answer.
std::string gitDiff(const fs::path& folder, const fs::path& before, const fs::path& after,
                    const CommandLine& flags) {
    const TemporaryFolder nothing;
    CommandLine command{"git",
                        "-c",
                        "core.quotepath=off",
                        "diff",
                        "--no-index",
                        "--no-renames",
                        "--no-ext-diff",
                        "--no-textconv",
                        "--ignore-cr-at-eol"};
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(), {"--", before.empty() ? nothing.path() : before,
                                   after.empty() ? nothing.path() : after});
    const ProcessResult result =
        runProcess(command, {.folder = folder,
                             .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"},
                                             {"GIT_CONFIG_NOSYSTEM", "1"},
                                             {"GIT_DIR", "/dev/null"}}});
    // It exits with 1 both for a difference and for a missing folder.
    if (result.exitCode > 1 || (result.exitCode == 1 && !result.errors.empty())) {
        throw Error("cannot compare {} with {}: {}", before.string(), after.string(),
                    trim(result.errors));
    }
    return result.output;
}

}  // namespace

std::vector<FolderPair> foldersToCompare(const Course& course, const Stage& before,
                                         const Stage& after) {
    std::vector<FolderPair> pairs{{"engine",
                                   before.folder.empty() ? fs::path() : before.engineFolder(),
                                   after.engineFolder()}};
    for (const std::string& game : gamesToCompare(course, before, after)) {
        const FolderPair pair{"games/" + game,
                              before.folder.empty() ? fs::path() : gameAsOf(course, before, game),
                              gameAsOf(course, after, game)};
        if (pair.before != pair.after) {
            pairs.push_back(pair);
        }
    }
    return pairs;
}

std::vector<FileChange> countChanges(const FolderPair& pair) {
    // Each file is three fields: "ADDED\tREMOVED\t", its old path and its new path.
    const std::vector<std::string> fields =
        split(gitDiff({}, pair.before, pair.after, {"--numstat", "-z"}), '\0');
    std::vector<FileChange> changes;
    for (std::size_t first = 0; first + 2 < fields.size(); first += 3) {
        const std::vector<std::string> counts = split(fields[first], '\t');
        const fs::path file = fields[first + 2] == "/dev/null"
                                  ? fs::path(fields[first + 1]).lexically_relative(pair.before)
                                  : fs::path(fields[first + 2]).lexically_relative(pair.after);
        changes.push_back({.file = pair.name / file,
                           .added = parseInteger(counts.at(0)).value_or(0),
                           .removed = parseInteger(counts.at(1)).value_or(0),
                           .isBinary = counts.at(0) == "-"});
    }
    std::sort(changes.begin(), changes.end(),
              [](const FileChange& a, const FileChange& b) { return a.file < b.file; });
    return changes;
}

std::string unifiedDiff(const Course& course, const FolderPair& pair, bool inColor) {
    return gitDiff(course.root(), course.display(pair.before), course.display(pair.after),
                   {inColor ? "--color=always" : "--color=never"});
}

}  // namespace course
