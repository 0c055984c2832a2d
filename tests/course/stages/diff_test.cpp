#include "course/base/changes.hpp"
#include "course/base/text.hpp"
#include "course/lessons/work_record.hpp"
#include "course/stages/three_days.hpp"
#include "harness/catch.hpp"

namespace course {

TEST_CASE("diff shows the engine first and then the day's game, and nothing else") {
    const std::string diff = ThreeDays().run({"diff", "1", "2"}).output;
    REQUIRE(contains(diff, "+++ b/days/02-two/engine/physics/b.cpp"));
    REQUIRE(contains(diff, "+walls"));
    CHECK(diff.find("+second") < diff.find("+walls"));
    CHECK_FALSE(contains(diff, "ship"));
    CHECK_FALSE(contains(diff, "README"));
    CHECK_FALSE(contains(diff, "\033"));
}

TEST_CASE("diff of one day is against the day before, and of the first against nothing") {
    const ThreeDays scratch;
    CHECK(scratch.run({"diff", "2"}).output == scratch.run({"diff", "day01", "02"}).output);
    const std::string first = scratch.run({"diff", "1"}).output;
    CHECK(contains(first, "+first"));
    CHECK(contains(first, "+hull"));
}

TEST_CASE("diff follows a game from one appearance to the next") {
    const ThreeDays scratch;
    const std::string diff = scratch.run({"diff", "3"}).output;
    CHECK(contains(diff, " hull\n+lasers\n"));
    CHECK_FALSE(contains(diff, "maze"));
    CHECK(contains(scratch.run({"diff", "1", "3"}).output, "+walls"));
    CHECK(contains(scratch.run({"diff", "3", "1"}).output, "-lasers"));
    CHECK(scratch.run({"diff", "final"}).errors == "No differences.\n");
}

TEST_CASE("Changes are counted by file, removed files included") {
    const ThreeDays scratch;
    const Course course = scratch.course();
    const auto changes = countChanges(foldersToCompare(course, course.day(2), course.day(3))[0]);
    REQUIRE(changes.size() == 2);
    CHECK(changes[0].file == "engine/a.cpp");
    CHECK((changes[0].added == 1 && changes[0].removed == 1));
    CHECK(changes[1].file == "engine/physics/b.cpp");
    CHECK((changes[1].added == 0 && changes[1].removed == 2));
    CHECK(contains(scratch.run({"diff", "3", "--stat"}).output, "2 files in engine"));
}

TEST_CASE("diff can keep to the engine or to one game") {
    const ThreeDays scratch;
    const std::string engine = scratch.run({"diff", "3", "--engine"}).output;
    CHECK((contains(engine, "+changed") && !contains(engine, "games/")));
    const std::string ship = scratch.run({"diff", "3", "--game", "ship"}).output;
    CHECK((contains(ship, "+lasers") && !contains(ship, "engine/") && !contains(ship, "aaa")));
    CHECK(contains(scratch.run({"diff", "3", "--game", "shop"}).errors, "aaa, maze, ship"));
}

TEST_CASE("diff work compares the reference for its day with the learner's code") {
    const ThreeDays scratch;
    copyTree(scratch.root() / "days/02-two", scratch.root() / "work");
    copyTree(scratch.root() / "days/01-one/games", scratch.root() / "work/games");
    scratch.write(fs::path("work") / WorkRecord::fileName, formatWorkRecord({.day = 2}));
    CHECK(scratch.run({"diff", "work"}).errors == "No differences.\n");

    scratch.write("work/engine/a.cpp", "mine\n");
    scratch.write("work/games/own/game.cpp", "my game\n");
    const std::string diff = scratch.run({"diff", "work"}).output;
    CHECK(contains(diff, "-first\n+mine\n"));
    CHECK(contains(diff, "+my game"));
}

TEST_CASE("diff ignores line ends and the user's git settings") {
    const ThreeDays scratch;
    scratch.write("days/02-two/engine/a.cpp", "first\r\n");
    scratch.write(".gitconfig", "[diff]\nnoprefix = true\n[color]\nui = always\n");
    const std::string diff =
        scratch.run({"diff", "2"}, {.environment = {{"HOME", scratch.root()}}}).output;
    CHECK(contains(diff, "\n+++ b/days/02-two/engine/physics/b.cpp"));
    CHECK_FALSE(contains(diff, "a.cpp"));
}

}  // namespace course
