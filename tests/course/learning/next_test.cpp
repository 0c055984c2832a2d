#include "course/base/text.hpp"
#include "course/learning/tiny_course.hpp"
#include "course/lessons/work_record.hpp"
#include "course/source/functions.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

const std::string workMaths = "work/engine/maths.cpp";
const std::string myTwice = "int twice(int n)\n{\n\treturn n << 1;  // mine\n}";
const CommandLine moveOn{"next", "--yes"};

// A learner who has solved day 1 in their own way.
struct Learner : TinyCourse {
    Learner() {
        succeed({"start", "1"});
        edit(workMaths, "int twice(int value) {\n    return 0;\n}", myTwice);
    }
};

}  // namespace

TEST_CASE("next keeps their solutions and comments and files and games") {
    const Learner tiny;
    tiny.edit(workMaths, "int largest", "static int helper() { return 1; }\n// note\nint largest");
    tiny.write("work/engine/mine.cpp", "int mine;");
    tiny.write("work/games/my-game/game.cpp", "int fun;");
    const std::string said = tiny.succeed(moveOn);
    CHECK(contains(said, "New      games/maze\n  Changed  engine/maths.cpp, engine/maths.hpp\n"));
    CHECK(contains(tiny.read(workMaths), "static int helper() { return 1; }\n// note\n"));
    CHECK(contains(tiny.read(workMaths), "}\n\n" + myTwice + "\n\n// TODO: Cap it.\nint limit"));
    CHECK(tiny.read("work/engine/mine.cpp") == "int mine;");
    CHECK(tiny.has("work/games/my-game/game.cpp"));
    CHECK(tiny.has("work/games/pong/game.cpp"));
    CHECK(contains(tiny.succeed(moveOn), "sprint for a game of your own: A toy"));
}

TEST_CASE("An exercise that is set again starts from their own version") {
    const Learner tiny;
    tiny.succeed(moveOn);
    tiny.succeed(moveOn);
    CHECK(contains(tiny.read(workMaths), "// TODO: Drop the sign.\n" + myTwice));
    CHECK(tiny.read("work/games/pong/ball.png").ends_with("large"));
}

TEST_CASE("Moving on does not solve an exercise or lose its TODO") {
    const TinyCourse tiny;
    tiny.succeed({"start", "1"});
    tiny.succeed(moveOn);
    CHECK(contains(tiny.read(workMaths),
                   "// TODO: Double it.\nint twice(int value) {\n    return 0;"));
}

TEST_CASE("A replaced exercise becomes ours and counts as supplied only if it was unwritten") {
    for (const bool written : {true, false}) {
        const Learner tiny;
        tiny.succeed(moveOn);
        if (written) {
            tiny.edit(workMaths, "return value;", "return std::min(value, 100);");
        }
        tiny.succeed(moveOn);
        CHECK(contains(tiny.succeed(moveOn), "This lesson replaces limit"));
        CHECK(contains(tiny.read(workMaths), "largest() : value"));
        CHECK(contains(tiny.read(workMaths), "#include <cstdlib>"));
        CHECK(contains(tiny.read("backups/003-before-day-4/engine/maths.cpp"), "std::min") ==
              written);
        CHECK(readWorkRecord(tiny.root() / "work").suppliedFunctions.empty() == written);
        CHECK_FALSE(tiny.has("work/engine/old.hpp"));
        CHECK(contains(tiny.command(moveOn).output, "last lesson"));
    }
}

TEST_CASE("A function that they wrote ahead of its day is defined once") {
    const Learner tiny;
    tiny.edit(workMaths, "// The most", "int limit(int v) { return v % 101; }\n// The most");
    tiny.succeed(moveOn);
    CHECK(functionsNamed(tiny.read(workMaths), "limit").size() == 1);
    CHECK(contains(tiny.read(workMaths), "v % 101"));
}

TEST_CASE("next keeps the line ends and byte order mark that their editor uses") {
    const Learner plain;
    const Learner windows;
    const auto asWindowsSaves = [](const std::string& text) {
        return "\xEF\xBB\xBF" + replaceAll(text, "\n", "\r\n");
    };
    for (const char* file : {"work/engine/maths.cpp", "work/engine/maths.hpp"}) {
        windows.write(file, asWindowsSaves(windows.read(file)));
    }
    plain.succeed(moveOn);
    windows.succeed(moveOn);
    for (const char* file : {"work/engine/maths.cpp", "work/engine/maths.hpp"}) {
        CHECK(windows.read(file) == asWindowsSaves(plain.read(file)));
    }
}

TEST_CASE("A fix that the course has had since start arrives with next") {
    const Learner tiny;
    for (const char* day : {"days/01-lesson", "days/02-lesson"}) {
        tiny.edit(fs::path(day) / "engine/maths.cpp", "return 100;", "return 99;");
    }
    tiny.succeed(moveOn);
    CHECK(contains(tiny.read(workMaths), "return 99;"));
}

TEST_CASE("A conflict is named and must be settled before the day after") {
    const Learner tiny;
    tiny.succeed(moveOn);
    tiny.edit("work/games/pong/game.cpp", "players = 1", "players = 7");
    tiny.write("work/games/pong/ball.png", std::string("my\0ball", 7));
    const ProcessResult result = tiny.command(moveOn);
    CHECK(result.exitCode == 1);
    CHECK(contains(result.output, "work/games/pong/game.cpp has lines that both"));
    CHECK(tiny.read("work/games/pong/ball.png").starts_with("my"));
    CHECK(tiny.read("work/games/pong/ball.png.new").ends_with("large"));
    CHECK(contains(tiny.command(moveOn).output, "game.cpp still has a conflict"));
    tiny.succeed({"reset", "pong/game.cpp", "--ours"});
    tiny.succeed(moveOn);
}

TEST_CASE("A game of their own is never mixed with a new one of the same name") {
    const Learner tiny;
    tiny.write("work/games/maze/mine.cpp", "int mine;");
    const FileSet before = tiny.work();
    CHECK(contains(tiny.command(moveOn).output, "day 2 brings work/games/maze"));
    CHECK(tiny.work() == before);
}

TEST_CASE("undo restores work exactly and keeps what was written since") {
    const Learner tiny;
    CHECK(contains(tiny.command({"next", "--undo"}).output, "nothing to undo"));
    const FileSet first = tiny.work();
    tiny.succeed(moveOn);
    const FileSet second = tiny.work();
    tiny.succeed(moveOn);
    tiny.write("work/engine/later.cpp", "int later;");
    tiny.succeed({"next", "--undo"});
    CHECK(tiny.work() == second);
    CHECK(tiny.has("backups/003-undone-day-3/engine/later.cpp"));
    tiny.succeed({"next", "--undo"});
    CHECK(tiny.work() == first);
    CHECK_FALSE(tiny.has("work/games/maze"));
}

TEST_CASE("A next that stops halfway is rolled back by the following command") {
    const Learner tiny;
    const FileSet before = tiny.work();
    // A folder where a new file belongs makes the writing fail after the engine has changed.
    fs::create_directories(tiny.root() / "work/games/maze/game.cpp");
    CHECK(tiny.command(moveOn).exitCode == 2);
    CHECK(tiny.work() != before);
    fs::remove_all(tiny.root() / "work/games/maze");
    tiny.write("work/engine/since.cpp", "int since;");

    CHECK(contains(tiny.succeed({"status"}), "was interrupted"));
    CHECK(tiny.work() == before);
    CHECK(tiny.has("backups/002-interrupted/engine/since.cpp"));
    tiny.succeed(moveOn);
}

}  // namespace course
