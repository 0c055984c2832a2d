#include <sstream>

#include "fixture.hpp"
#include "platform/files.hpp"
#include "platform/image_file.hpp"

namespace platform_tests {
namespace {

std::string diaryOf(const std::vector<std::string>& words, const std::string& folder = "") {
    std::ostringstream diary;
    GameEntry game = diaryGame(diary);
    game.folder = folder;
    CHECK(runProgram(words, {game}).errors.empty());
    return diary.str();
}

const std::vector<GameEntry>& colorGames() {
    static const std::vector<GameEntry> games{
        gameOf("red", [](Host&, const Frame&, Canvas& canvas) { canvas.clear(red); }),
        gameOf("blue", [](Host&, const Frame&, Canvas& canvas) { canvas.clear(blue); })};
    return games;
}

void checkRefusal(const std::vector<std::string>& words, int exitCode, const std::string& message) {
    const Outcome outcome = runProgram(words, colorGames());
    CHECK(outcome.exitCode == exitCode);
    CHECK(contains(outcome.errors, message));
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
}

}  // namespace

TEST_CASE("a headless script runs to its end with seed 1 at the size of the game", "[program]") {
    const Scratch scratch;
    CHECK(diaryOf({"--headless", "--input", scratch.write("a.input", "tap A")}) ==
          "version 1\nseed 1\nsize 64 48\n"
          "press A\nwait 1 0.016666668\nrelease A\nwait 1 0.016666668\n");
}

TEST_CASE("a flag wins over the same setting in a script", "[program]") {
    const Scratch scratch;
    const std::string script = scratch.write("a.input", "seed 5; size 20 10; fps 2; wait 1");
    CHECK(diaryOf({"--headless", "--input", script}) ==
          "version 1\nseed 5\nsize 20 10\nwait 1 0.5\n");
    CHECK(diaryOf({"--headless", "--input", script, "--seed=9", "--size", "3x4", "--fps", "4",
                   "--frames", "2"}) == "version 1\nseed 9\nsize 3 4\nwait 1 0.25\nwait 1 0.25\n");
}

TEST_CASE("a recording replays to the same frames", "[program]") {
    const Scratch scratch;
    const std::string script = scratch.write("a.input", "click 3 4; resize 9 9; wait 2 0.1; blur");
    const std::string first = diaryOf(
        {"--headless", "--seed", "77", "--input", script, "--record", scratch.file("b.input")});
    CHECK(contains(first, "resize 9 9"));
    CHECK(diaryOf({"--headless", "--input", scratch.file("b.input")}) == first);
}

TEST_CASE("a screenshot shows the named game at the given size", "[program]") {
    const Scratch scratch;
    const std::string file = scratch.file("shot.png");
    REQUIRE(runProgram({"--size", "7x5", "blue", "--headless", "--screenshot", file}, colorGames())
                .exitCode == 0);
    CHECK(loadImage(file).data()->pixels == std::vector<Color>(35, blue));
}

TEST_CASE("with no display a program plays its demo and names the picture", "[program]") {
    const Scratch scratch;
    const ScopedVariable driver("SDL_VIDEODRIVER", "offscreen");
    scratch.write("demo.input", "tap Q");
    std::ostringstream diary;
    GameEntry game = diaryGame(diary);
    game.folder = scratch.path();

    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path());
    const Outcome outcome = runProgram({}, {game});
    std::filesystem::current_path(before);

    CHECK(outcome.exitCode == 0);
    CHECK(contains(outcome.out, "There is no display"));
    CHECK(contains(outcome.out, "/daybreak-diary.png"));
    CHECK(loadImage(scratch.file("daybreak-diary.png")).width() == 64);
    CHECK(contains(diary.str(), "press Q"));
}

TEST_CASE("a mistake on the command line gets one line with the choices", "[program]") {
    checkRefusal({"green"}, 2, "unknown game 'green'; choose from red, blue");
    checkRefusal({"--fast"}, 2, "unknown flag '--fast'; choose from --headless, --frames");
    checkRefusal({"red", "blue"}, 2, "unexpected 'blue'");
    checkRefusal({"--frames", "--headless"}, 2, "--frames needs a value");
    checkRefusal({"--headless=yes"}, 2, "--headless takes no value");
    checkRefusal({"--frames", "-1"}, 2, "--frames needs a number from 1 to 10000000, not '-1'");
    checkRefusal({"--size", "0x0"}, 2, "--size needs a size such as 800x600");
    checkRefusal({"--size", "800"}, 2, "--size needs a size such as 800x600");
    checkRefusal({"--screenshot", "notes.txt"}, 2, "ends in .png");
}

TEST_CASE("a file that cannot be used is named before the game starts", "[program]") {
    const Scratch scratch;
    const std::string script = scratch.write("a.input", "wait 1");
    checkRefusal({"--input", scratch.file("no.input")}, 1, "no.input: No such file");
    checkRefusal({"--input", scratch.write("b.input", "")}, 1, "b.input: the file is empty");
    checkRefusal({"--open", scratch.file("no.tmx")}, 1, "no.tmx: no such file");
    checkRefusal({"--screenshot", scratch.file("no/a.png")}, 1, "no/a.png: no such folder");
    checkRefusal({"--headless", "--record", scratch.path()}, 1, "Is a directory");
    checkRefusal({"--input", script, "--record", script}, 1, "would overwrite");
    CHECK(readFile(script, 100) == "wait 1");
}

TEST_CASE("help lists the games and the flags", "[program]") {
    const Outcome outcome = runProgram({"--help"}, colorGames());
    CHECK(outcome.exitCode == 0);
    CHECK(contains(outcome.out, "About blue"));
    CHECK(contains(outcome.out, "--screenshot FILE.png"));
}

TEST_CASE("an exception from a game is one line and a failure", "[program]") {
    const auto fail = [](Host& host, const Frame&, Canvas&) { host.findAsset("lost.png"); };
    const Outcome outcome = runProgram({"--headless"}, {gameOf("broken", fail)});
    CHECK(outcome.exitCode == 1);
    CHECK(contains(outcome.errors, "error: broken stopped: lost.png: no such file in "));
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
}

TEST_CASE("a headless run keeps its saves away from those of the player", "[program]") {
    const Scratch data;
    const ScopedVariable dataHome("XDG_DATA_HOME", data.path().c_str());
    std::filesystem::path folder;
    const auto save = [&](Host& host, const Frame&, Canvas&) {
        folder = host.saveFolder();
        CHECK(std::filesystem::is_directory(folder));
    };
    runProgram({"--headless", "--frames", "1"}, {gameOf("saver", save)});
    CHECK(folder.filename() == "saver");
    CHECK_FALSE(std::filesystem::exists(folder));
    CHECK(std::filesystem::is_empty(data.path()));
}

TEST_CASE("a launched game has its own files and size and F10 goes back", "[program]") {
    const Scratch scratch;
    std::string story;
    const auto menu = [&](Host& host, const Frame& frame, Canvas& canvas) {
        story += "menu" + std::to_string(static_cast<int>(canvas.size().width)) + " ";
        if (!frame.events.empty() && frame.events[0].type == Event::Type::FocusLost) {
            story += "with no keys held";
        } else if (!frame.events.empty() && frame.events[0].key == Key::Enter) {
            host.launch("inner");
        }
    };
    GameEntry inner = gameOf("inner", [&](Host& host, const Frame&, Canvas& canvas) {
        story += "inner" + std::to_string(static_cast<int>(canvas.size().width)) + " ";
        CHECK(host.findAsset("a.input") == scratch.file("a.input"));
        CHECK(host.saveFolder().filename() == "inner");
    });
    inner.folder = scratch.path();
    inner.info.size = {30, 20};
    const std::string script =
        scratch.write("a.input", "press F10; wait 1; press Enter; wait 2; press F10; wait 2");
    runProgram({"--headless", "--input", script}, {gameOf("menu", menu), inner});
    CHECK(story == "menu64 menu64 inner30 inner30 menu64 with no keys held");
}

TEST_CASE("a game that quits gets no more frames", "[program]") {
    int frames = 0;
    const auto quit = [&](Host& host, const Frame&, Canvas&) {
        if (++frames == 3) {
            host.quit();
        }
    };
    CHECK(runProgram({"--headless", "--frames", "9"}, {gameOf("brief", quit)}).exitCode == 0);
    CHECK(frames == 3);
}

}  // namespace platform_tests
