#include <iostream>

#include "platform/image_file.hpp"
#include "platform/program.hpp"
#include "platform/sdl/playthrough.hpp"

namespace platform {
namespace {

// The game's demo, or for a game that has none, a second with no input.
InputScript demoScript(const GameEntry& game) {
    const std::filesystem::path file = game.folder / "demo.input";
    return std::filesystem::exists(file) ? readInputScript(file) : parseInputScript("wait 60");
}

void checkFiles(const Flags& flags) {
    if (flags.open && !std::filesystem::exists(*flags.open)) {
        throw std::runtime_error(flags.open->string() + ": no such file");
    }
    std::error_code missing;
    if (flags.input && flags.record &&
        std::filesystem::equivalent(*flags.input, *flags.record, missing)) {
        throw std::runtime_error("--record would overwrite the --input script; name another file");
    }
    // Found out now, not after an hour of play.
    for (const std::optional<std::filesystem::path>& file : {flags.screenshot, flags.record}) {
        if (file &&
            !std::filesystem::is_directory(std::filesystem::absolute(*file).parent_path())) {
            throw std::runtime_error("cannot write " + file->string() + ": no such folder");
        }
    }
}

void runGame(Flags flags, std::span<const GameEntry> games) {
    checkFiles(flags);
    if (flags.open) {
        // A relative name would be sought among the game's assets.
        flags.open = std::filesystem::absolute(*flags.open);
    }
    InputScript script = flags.input ? readInputScript(*flags.input) : InputScript{};
    std::optional<Display> display;
    const bool lacksDisplay = !flags.isHeadless && !display.emplace().exists();
    if (lacksDisplay) {
        std::cout << "There is no display, so " << flags.game->name << " plays "
                  << (flags.input ? "the script" : "its demo") << " without a window." << std::endl;
        display.reset();
        flags.isHeadless = true;
        flags.screenshot = flags.screenshot.value_or("daybreak-" + flags.game->name + ".png");
    }
    if (!flags.input && (lacksDisplay || (flags.isHeadless && !flags.frames))) {
        script = demoScript(*flags.game);
    }
    Playthrough playthrough(flags, std::move(script), games);
    playthrough.play();
    if (flags.screenshot) {
        savePng(playthrough.lastFrame(), *flags.screenshot);
    }
    if (lacksDisplay) {
        std::cout << "Its last frame is in "
                  << std::filesystem::absolute(*flags.screenshot).string() << '\n';
    }
}

}  // namespace

int run(int argc, char** argv, const std::vector<GameEntry>& games) {
    constexpr int failed = 1;
    constexpr int misused = 2;
    int codeOnError = misused;
    try {
        const Flags flags = parseFlags(std::vector<std::string>(argv + 1, argv + argc), games);
        codeOnError = failed;
        if (flags.wantsHelp) {
            std::cout << helpText(std::filesystem::path(argv[0]).filename().string(), games);
        } else {
            runGame(flags, games);
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return codeOnError;
    }
}

}  // namespace platform
