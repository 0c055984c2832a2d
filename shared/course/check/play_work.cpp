#include "course/base/error.hpp"
#include "course/check/commands.hpp"
#include "course/check/workspace.hpp"
#include "course/judge/diagnostics.hpp"
#include "course/lessons/work_record.hpp"

namespace course {
namespace {

// The lesson's main game, if the learner has it.
std::string defaultGame(const Stage& work, const Lesson& today) {
    for (const Stage& stage : {Stage{.folder = today.folder}, work}) {
        for (const std::string& game : stage.games()) {
            if (work.hasGame(game)) {
                return game;
            }
        }
    }
    throw Error("work/ has no game; start one with `./course new --in work NAME`");
}

std::string takeGame(const Stage& work, const Lesson& today, std::vector<std::string>& words) {
    if (words.empty() || words.front().starts_with('-')) {
        return defaultGame(work, today);
    }
    std::string game = words.front();
    words.erase(words.begin());
    work.requireGame(game);
    return game;
}

fs::path buildGame(const Course& course, const Lesson& today, const std::string& game) {
    Submission work = readWork(course, today, {game});
    work.sources["game_list.cpp"] =
        runChecked({"sh", fs::path(DAYBREAK_SOURCE) / "shared/stages/write_games.sh",
                    course.work().folder / "games", game});
    work.changing.insert("game_list.cpp");
    const std::vector<std::vector<std::string>> units = planUnits(work);
    FileSet tree = readCourseHeaders();
    tree.insert(work.sources.begin(), work.sources.end());

    const Compiler compiler(course, Build::Release, {});
    fmt::print(stderr, "Building work/games/{}\n", game);
    std::vector<Compiled> pieces(units.size());
    parallelFor(units.size(), [&](std::size_t index) {
        pieces[index] = compiler.compile(tree, units[index], Mode::Playing);
    });
    Compiled all;
    for (const Compiled& piece : pieces) {
        all.add(piece);
    }
    if (!all.succeeded()) {
        throw Error("your code does not compile:\n{}", withWorkPaths(tidyDiagnostics(all.errors)));
    }
    const auto folder = compiler.sandbox().newFolder();
    const std::string errors = compiler.link(all.objects, {}, folder->path() / game);
    if (!errors.empty()) {
        throw Error("{}", readableLinkErrors(errors));
    }
    // A rename, because the last one may still be running.
    fs::path program = course.buildFolder() / "judge/work" / game;
    fs::rename(folder->path() / game, program);
    return program;
}

}  // namespace

void playWork(const Course& course, std::vector<std::string> words) {
    const Lesson today = readLesson(course, readWorkRecord(course.work().folder).day);
    const std::string game = takeGame(course.work(), today, words);
    writeCompileCommands(course);
    words.insert(words.begin(), buildGame(course, today, game));
    replaceProcess(words);
}

}  // namespace course
