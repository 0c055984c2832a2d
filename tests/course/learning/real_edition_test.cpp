#include <algorithm>

#include "course/authoring/checks/checks.hpp"
#include "course/authoring/leaks.hpp"
#include "course/base/text.hpp"
#include "course/learning/tiny_course.hpp"
#include "course/lessons/starter.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

void checkNoSolutionAfter(int through, const fs::path& edition) {
    const Course whole = realCourse();
    std::string everything;
    for (const auto& [path, contents] : readFileSet(edition)) {
        everything += isBinary(contents) ? "" : contents;
    }
    const SolutionFinder finder(everything);
    for (const Lesson& lesson : lessonsThrough(whole, whole.days().back().day)) {
        for (const Exercise& exercise : lesson.exercises) {
            const std::string source = readFile(whole.day(lesson.day).folder / exercise.file);
            const Function function = requireFunction({{exercise.file, source}}, exercise);
            INFO("day " << lesson.day << ": " << exercise.name);
            CHECK_FALSE((lesson.day > through && finder.shows(function.bodyIn(source))));
        }
    }
}

}  // namespace

TEST_CASE("A real edition has no later solution and no broken link", "[.slow]") {
    const LessonCourse edition;
    for (const int through : {0, 8, 22, 34}) {
        INFO("through day " << through);
        const ProcessResult published = runLessonCommand(
            realCourse().root(), {"publish", "--through", std::to_string(through), edition.root()});
        INFO(published.output);
        REQUIRE(published.succeeded());
        checkNoSolutionAfter(through, edition.root());
        Problems broken = checkManualLinks(edition.course());
        for (const Lesson& lesson : lessonsThrough(edition.course(), through + 1)) {
            std::ranges::move(checkLinks(edition.course(), lesson.readme()),
                              std::back_inserter(broken));
        }
        INFO(join(broken, "\n"));
        CHECK(broken.empty());
    }
}

TEST_CASE("A solution is recognised in any layout unless it is too short to mean anything") {
    const std::string statements =
        "const float length = std::sqrt(x * x + y * y);\n"
        "return length == 0 ? Vector2{} : Vector2{x / length, y / length};";
    const SolutionFinder finder("Like so:\n" + replaceAll(statements, " ", "") + "\nreturn 0;");
    CHECK(finder.shows("{\n// Why.\n" + statements + "\n}"));
    CHECK_FALSE(finder.shows("{" + replaceAll(statements, "== 0", "< 1") + "}"));
    CHECK_FALSE(finder.shows("{ return 0; }"));
}

}  // namespace course
