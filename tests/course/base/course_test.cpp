#include "course/base/text.hpp"
#include "course/fixture/scratch_course.hpp"
#include "harness/catch.hpp"

using course::contains;
using course::ScratchCourse;

TEST_CASE("A day is named by 9, 09 or day09") {
    const ScratchCourse scratch;
    scratch.write("days/09-sat/engine/a.hpp", "");
    for (const char* name : {"9", "09", "day09"}) {
        CHECK(scratch.course().stage(name).folder == scratch.root() / "days/09-sat");
    }
}

TEST_CASE("An unknown command or flag gets one line with the choices") {
    const ScratchCourse scratch;
    const auto command = scratch.run({"lsit"});
    CHECK(command.exitCode == 2);
    CHECK(contains(command.errors, "choose from list"));
    CHECK(course::splitLines(command.errors).size() == 1);
    CHECK(scratch.run({"list", "--all"}).errors ==
          "course: list has no flag '--all'; choose from --help\n");
}
