#include "course/base/build.hpp"
#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/stages/commands.hpp"

namespace course {
namespace {

bool startsWithName(const std::vector<std::string>& words) {
    return !words.empty() && !words.front().starts_with('-');
}

// Takes the stage off the front of the words. Without one, it is the newest.
Stage takeStage(const Course& course, std::vector<std::string>& words) {
    const std::vector<Stage> stages = course.stages();
    if (startsWithName(words) && (stages.empty() || !stages.back().hasGame(words.front()))) {
        Stage stage = course.stage(words.front());
        words.erase(words.begin());
        return stage;
    }
    if (stages.empty()) {
        throw Error("there is no finished day here yet; try `./course run work`");
    }
    return stages.back();
}

int playStage(const Course& course, const Arguments& arguments, PlayWork playWork) {
    std::vector<std::string> words = arguments.words;
    const Stage stage = takeStage(course, words);
    if (stage.isWork()) {
        playWork(course, words);
    }
    if (startsWithName(words)) {
        stage.requireGame(words.front());
    }
    words.insert(words.begin(), builtFile(course, Build::Release, stageTarget(stage)));
    replaceProcess(words);
}

}  // namespace

Command runCommand(PlayWork playWork) {
    return {
        .name = "run",
        .summary = "Play a game",
        .parameters = {{"[STAGE]", "a day, final (the default), or work"},
                       {"[GAME]", "one of its games; the first that `list` shows by default"},
                       {"[FLAG...]", "any of those below"}},
        .examples = {"run", "run 9", "run final shooter", "run work",
                     "run 12 --headless --frames 120 --screenshot jump.png"},
        .run = [=](const Course& course,
                   const Arguments& arguments) { return playStage(course, arguments, playWork); },
        .details =
            "Flags:\n"
            "  --headless            open no window\n"
            "  --frames N            stop after N frames\n"
            "  --size WxH            the window's size\n"
            "  --seed N              the seed of the random numbers\n"
            "  --fps N               frames a second\n"
            "  --record FILE         write the input to a script\n"
            "  --input FILE          play an input script or a recording\n"
            "  --screenshot FILE     save the last frame as a PNG\n"
            "  --open FILE           the file for a game to open, such as a map",
        .passesWordsOn = true};
}

}  // namespace course
