#include <algorithm>

#include "course/base/changes.hpp"
#include "course/base/error.hpp"
#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/lessons/work_record.hpp"
#include "course/stages/commands.hpp"

namespace course {
namespace {

struct Comparison {
    Stage before{};
    Stage after{};
};

Stage existingStage(const Course& course, const std::string& name) {
    Stage stage = course.stage(name);
    if (!fs::is_directory(stage.engineFolder())) {
        throw Error("there is no work/ yet; begin with `./course start 1`");
    }
    return stage;
}

Comparison chooseStages(const Course& course, const Arguments& arguments) {
    const Stage first = existingStage(course, arguments.text("A"));
    if (arguments.has("B")) {
        return {first, existingStage(course, arguments.text("B"))};
    }
    if (first.isWork()) {
        return {course.day(readWorkRecord(first.folder).day), first};
    }
    return {course.before(first).value_or(Stage{}), first};
}

// Keeps one game, or only the engine, if that was asked for.
void narrow(std::vector<FolderPair>& pairs, const Course& course, const Comparison& stages,
            const Arguments& arguments) {
    if (!arguments.has("--game") && !arguments.has("--engine")) {
        return;
    }
    const std::string game = arguments.text("--game");
    const std::vector<std::string> games =
        course.gamesThrough(std::max(stages.before.day, stages.after.day));
    if (arguments.has("--game") && !stages.after.hasGame(game) &&
        std::find(games.begin(), games.end(), game) == games.end()) {
        throw Error("there is no game '{}' by {}; choose from {}", game, stages.after.name,
                    join(games, ", "));
    }
    std::erase_if(pairs, [&](const FolderPair& pair) {
        return pair.name == "engine" ? !arguments.has("--engine") : pair.name != "games/" + game;
    });
}

std::string statLine(const FileChange& change) {
    if (change.isBinary) {
        return fmt::format("{:<56} {:>13}\n", change.file, "binary");
    }
    return fmt::format(
        "{:<56} {} {}\n", change.file, styled(Style::Green, fmt::format("{:>+6}", change.added)),
        styled(Style::Red, fmt::format("{:>6}", fmt::format("-{}", change.removed))));
}

std::string statTable(const FolderPair& pair) {
    const std::vector<FileChange> changes = countChanges(pair);
    FileChange total{.file = fmt::format("{} {} in {}", changes.size(),
                                         changes.size() == 1 ? "file" : "files", pair.name)};
    std::string table;
    for (const FileChange& change : changes) {
        table += statLine(change);
        total.added += change.added;
        total.removed += change.removed;
    }
    return changes.empty() ? "" : table + statLine(total) + "\n";
}

int openInBrowser(const Course& course, const Comparison& stages, const Arguments& arguments) {
    if (stages.before.folder.empty()) {
        throw Error("{} has no day before it; name two stages", stages.after.name);
    }
    Arguments forwarded{.words = {stages.before.name, stages.after.name}};
    if (arguments.has("--game")) {
        forwarded.words.insert(forwarded.words.end(), {"--game", arguments.text("--game")});
    }
    return forwardTo("shared/course/site/course-site", "compare", {"site"})(course, forwarded);
}

int showDiff(const Course& course, const Arguments& arguments) {
    const Comparison stages = chooseStages(course, arguments);
    std::vector<FolderPair> pairs = foldersToCompare(course, stages.before, stages.after);
    narrow(pairs, course, stages, arguments);
    if (arguments.has("--html")) {
        return openInBrowser(course, stages, arguments);
    }
    std::string text;
    for (const FolderPair& pair : pairs) {
        text += arguments.has("--stat") ? statTable(pair) : unifiedDiff(course, pair, useColor());
    }
    if (text.empty()) {
        fmt::print(stderr, "No differences.\n");
    } else {
        page(text);
    }
    return 0;
}

}  // namespace

Command diffCommand() {
    return {.name = "diff",
            .summary = "Show what a lesson changed, or how two stages differ",
            .parameters = {{"A", "a stage; on its own, it is compared with the day before"},
                           {"[B]", "the stage to compare it with"},
                           {"[--stat]", "only count the lines, file by file"},
                           {"[--engine]", "only the engine"},
                           {"[--game NAME]", "only this game"},
                           {"[--html]", "side by side, in a browser"}},
            .examples = {"diff 9", "diff 8 9 --stat", "diff 5 final --game shooter", "diff work"},
            .run = showDiff,
            .details =
                "The engine comes first, then each game, against its last appearance.\n"
                "`diff work` compares the reference for your day with your own code."};
}

}  // namespace course
