#include "course/base/text.hpp"
#include "course/stages/three_days.hpp"
#include "harness/catch.hpp"

namespace course {

TEST_CASE("list gives each stage's lesson and games, the main one first") {
    const std::vector<std::string> lines = splitLines(ThreeDays().run({"list"}).output);
    REQUIRE(lines.size() == 5);
    CHECK((contains(lines[2], "Moving") && lines[2].ends_with(" maze")));
    CHECK(lines[3].ends_with(" ship, aaa"));
}

TEST_CASE("An unknown stage or game is refused with the choices before anything is built") {
    const ThreeDays scratch;
    const std::string noStage = "course: there is no stage '7'; choose 1 to 3, final or work\n";
    for (const char* command : {"run", "test", "diff"}) {
        const ProcessResult result = scratch.run({command, "7"});
        CHECK(result.exitCode == 2);
        CHECK(result.errors == noStage);
    }
    CHECK(scratch.run({"run", "3", "maze"}).errors ==
          "course: day03 has no game 'maze'; choose from ship, aaa\n");
    CHECK(contains(scratch.run({"test", "3-1"}).errors, "the earlier day first"));
    CHECK(contains(scratch.run({"diff", "work"}).errors, "./course start"));
}

TEST_CASE("Every command has help with an example") {
    const ScratchCourse scratch;
    int commands = 0;
    for (const std::string& line : splitLines(scratch.run({"--help"}).output)) {
        if (line.starts_with("  ")) {
            const std::string name = split(trim(line), ' ').front();
            INFO(name);
            CHECK(contains(scratch.run({name, "--help"}).output, "Examples:\n  ./course " + name));
            ++commands;
        }
    }
    CHECK(commands >= 5);
}

}  // namespace course
