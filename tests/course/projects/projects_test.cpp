#include "course/base/text.hpp"
#include "course/fixture/scratch_course.hpp"
#include "course/lessons/work_record.hpp"
#include "harness/catch.hpp"

// That what these commands write also builds and runs is checked by `.ci/run install`.
namespace course {
namespace {

struct CourseWithWork : ScratchCourse {
    explicit CourseWithWork(int day) {
        link("shared");
        link("tests");
        link("LICENSE");
        write("days/02-two/engine/physics/two.cpp", "");
        write("days/02-two/games/ship/game.cpp", "");
        write("final/engine/last.cpp", "");
        write("work/engine/mine.cpp", "");
        write(fs::path("work") / WorkRecord::fileName, formatWorkRecord({.day = day}));
    }
};

}  // namespace

TEST_CASE("new writes a project that fetches the engine from this checkout or a given URL") {
    const CourseWithWork scratch(8);
    REQUIRE(scratch.run({"new", "games/first one/"}).succeeded());
    CHECK(scratch.has("games/first one/game/game.cpp"));
    CHECK(scratch.has("games/first one/meson.build"));
    CHECK(contains(scratch.read("games/first one/subprojects/daybreak.wrap"),
                   "url = " + scratch.course().root().string() + "\n"));

    REQUIRE(scratch.run({"new", "second", "--url", "file:///engine.git"}).succeeded());
    CHECK(contains(scratch.read("second/subprojects/daybreak.wrap"), "url = file:///engine.git\n"));
}

TEST_CASE("new and export fill an empty folder and never write over anything") {
    const CourseWithWork scratch(8);
    fs::create_directory(scratch.root() / "empty");
    CHECK(scratch.run({"new", "."}, {.folder = scratch.root() / "empty"}).succeeded());
    CHECK(listFolders(scratch.root() / "empty") == std::vector<std::string>{"game", "subprojects"});

    scratch.write("taken/main.cpp", "precious");
    for (const CommandLine& words :
         {CommandLine{"new", "taken"}, {"export", "2", "taken"}, {"new", "taken/main.cpp"}}) {
        CHECK(contains(scratch.run(words).errors, "already exists"));
    }
    CHECK(listFiles(scratch.root() / "taken").size() == 1);
    CHECK(scratch.read("taken/main.cpp") == "precious");
}

TEST_CASE("new --in work adds a game in a namespace of its name, once") {
    const CourseWithWork scratch(8);
    REQUIRE(scratch.run({"new", "--in", "work", "star-catcher"}).succeeded());
    CHECK(contains(scratch.read("work/games/star-catcher/game.cpp"), "namespace star_catcher {"));
    CHECK(contains(scratch.run({"new", "--in", "work", "star-catcher"}).errors, "already exists"));
}

TEST_CASE("new --in work refuses a name or an engine that would not compile") {
    const CourseWithWork scratch(8);
    for (const char* name : {"../up", "2fast", "Big", "switch", "engine", "ship"}) {
        INFO(name);
        CHECK(scratch.run({"new", "--in", "work", name}).exitCode == 2);
    }
    CHECK_FALSE(scratch.has("work/games"));
    CHECK(contains(CourseWithWork(7).run({"new", "--in", "work", "early"}).errors, "day 8"));
}

TEST_CASE("An export holds its day's code and tests and nothing later") {
    const CourseWithWork scratch(8);
    REQUIRE(scratch.run({"export", "2", "out"}).succeeded());
    const std::string build = scratch.read("out/meson.build");
    for (const char* text : {"'engine/physics/two.cpp'", "games = ['ship']", "tests/lessons/02_"}) {
        CHECK(contains(build, text));
    }
    for (const char* text : {"tests/lessons/03_", "formats", "mixer", "@"}) {
        INFO(text);
        CHECK_FALSE(contains(build, text));
    }
    CHECK_FALSE(scratch.has("out/shared/platform/meson.build"));

    REQUIRE(scratch.run({"export", "work", "mine"}).succeeded());
    CHECK(scratch.has("mine/engine/mine.cpp"));
}

}  // namespace course
