#include "course/base/text.hpp"
#include "course/fixture/scratch_course.hpp"
#include "course/judge/judge.hpp"
#include "harness/catch.hpp"

namespace course::alternatives_test {

TEST_CASE("each second solution passes its lesson and all before it", "[.slow][alternatives]") {
    const Course course = realCourse();
    const Judge judge(course);
    const fs::path folder = course.root() / "tests/alternatives";
    REQUIRE_FALSE(listFiles(folder).empty());
    for (const fs::path& patch : listFiles(folder)) {
        INFO(patch);
        const Stage day = course.day(patch.stem().string());
        const TemporaryFolder copy;
        copyTree(day.folder, copy.path());
        const ProcessResult applied =
            runProcess({"git", "apply", folder / patch}, {.folder = copy.path()});
        INFO(applied.errors);
        CHECK(applied.succeeded());
        CHECK(readFileSet(copy.path()) != readFileSet(day.folder));
        for (const TestResult& result : judge.run(copy.path(), 1, day.day)) {
            INFO(result.test.name << ": " << result.message());
            CHECK(result.passed());
        }
    }
}

}  // namespace course::alternatives_test
