#include <algorithm>
#include <set>

#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/text.hpp"
#include "course/lessons/work_record.hpp"
#include "course/projects/commands.hpp"
#include "course/projects/scaffold.hpp"

namespace course {
namespace {

// The starting game uses nothing that a later day adds.
constexpr int firstDayForOwnGames = 8;
constexpr std::size_t longestGameName = 40;

// Keywords and the C library's names, such as `switch` and `clock`, are best known to the compiler.
bool canBeNamespace(const std::string& name) {
    static const std::set<std::string> ours{"engine", "formats",  "harness",
                                            "main",   "platform", "std"};
    const std::string source = fmt::format(
        "#include <cmath>\n#include <csignal>\n#include <cstdio>\n#include <cstdlib>\n"
        "#include <cstring>\n#include <ctime>\nnamespace {} {{}}\n",
        name);
    return !ours.contains(name) &&
           runProcess({"c++", "-std=c++20", "-fsyntax-only", "-x", "c++", "-"}, {.input = source})
               .succeeded();
}

void requireUsableName(const Course& course, const std::string& name) {
    if (name.empty() || name.size() > longestGameName || name.front() < 'a' ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        throw Error(
            "'{}' cannot name a game; use up to {} small letters, digits and dashes, "
            "beginning with a letter, as in star-catcher",
            name, longestGameName);
    }
    for (const Stage& stage : course.stages()) {
        if (stage.hasGame(name)) {
            throw Error("the course has a game called '{}'; choose another name", name);
        }
    }
    if (!canBeNamespace(replaceAll(name, "-", "_"))) {
        throw Error("'{0}' already means something in C++; try {0}-game", name);
    }
}

void addGameToWork(const Course& course, const std::string& name) {
    const Stage work = course.work();
    const int day = readWorkRecord(work.folder).day;
    if (day < firstDayForOwnGames) {
        throw Error("the starting game needs the engine of day {}, and work/ is on day {}",
                    firstDayForOwnGames, day);
    }
    requireUsableName(course, name);
    createFolder(work.gameFolder(name), [&](const fs::path& folder) {
        writeTemplate(course, "game", folder, {{"my_game", replaceAll(name, "-", "_")}});
    });
    fmt::print("Wrote {}. Play it with:\n\n    ./course run work {}\n",
               course.display(work.gameFolder(name)), name);
}

void writeProject(const Course& course, const fs::path& folder, const std::string& url) {
    course.stage("final");  // throws in an edition, which has no finished engine to build on
    if (url.empty() || url.find_first_of("\r\n") != std::string::npos) {
        throw Error("--url must be one line of text");
    }
    createFolder(folder, [&](const fs::path& draft) {
        writeTemplate(course, "project", draft, {{"@URL@", url}});
        writeTemplate(course, "game", draft / "game", {});
    });
    fmt::print(
        "Wrote {}. To play it, run these there:\n\n"
        "    meson setup build\n    meson compile -C build\n    build/my-game\n",
        folder.string());
}

int startGame(const Course& course, const Arguments& arguments) {
    if (!arguments.has("--in")) {
        writeProject(course, arguments.text("NAME"), arguments.text("--url", course.root()));
        return 0;
    }
    if (arguments.text("--in") != "work") {
        throw Error("a game cannot be added to '{}'; choose work", arguments.text("--in"));
    }
    if (arguments.has("--url")) {
        throw Error("--url is for a project of its own; a game in work uses your engine");
    }
    addGameToWork(course, arguments.text("NAME"));
    return 0;
}

}  // namespace

Command newCommand() {
    return {.name = "new",
            .summary = "Start a game of your own",
            .parameters = {{"NAME", "the project's folder, or with --in, the game's name"},
                           {"[--in work]", "add the game to work/, on your own engine"},
                           {"[--url URL]", "the git repository to fetch the engine from"}},
            .examples = {"new ../my-game", "new --in work star-catcher"},
            .run = startGame,
            .details =
                "A project of its own uses the finished engine: an installed one if there "
                "is one,\nand otherwise a clone of --url, which by default is this checkout."};
}

}  // namespace course
