#include "course/base/text.hpp"
#include "course/learning/tiny_course.hpp"
#include "course/lessons/starter.hpp"
#include "course/lessons/work_record.hpp"
#include "harness/catch.hpp"

namespace course {

TEST_CASE("A README gives its title and tables and hints however it was saved") {
    const TinyCourse tiny;
    const std::string readme = "days/04-lesson/README.md";
    tiny.edit(readme, "Square it.", "Use `a \\| b`.");
    tiny.edit(readme, "Words.", "```\n## Hints\n```");
    tiny.write(readme, "\xEF\xBB\xBF" + replaceAll(tiny.read(readme), "\n", "\r\n"));
    const Lesson lesson = readLesson(tiny.course(), 4);
    CHECK(lesson.title == "Lesson number 4");
    CHECK(lesson.exercises.at(0).note == "Use `a | b`.");
    CHECK(lesson.exercises.at(0).stub == "return 0;");
    CHECK(lesson.replaced.at(0).name == "limit");
    CHECK(lesson.hints.at(2).text == "Advice 3 of day 4.");
}

TEST_CASE("A malformed row is an error that names the README") {
    const TinyCourse tiny;
    tiny.edit("days/01-lesson/README.md", "`return 0;`", "zero");
    CHECK(contains(tiny.command({"start", "1"}).output,
                   "days/01-lesson/README.md: twice starts as \"zero\""));
    CHECK_FALSE(tiny.has("work"));
}

TEST_CASE("A starter has stubs or yesterday's bodies and every game so far") {
    const TinyCourse tiny;
    const FileSet second = starterFiles(tiny.course(), 2);
    CHECK(contains(second.at("engine/maths.cpp"),
                   "\n\n// TODO: Cap it.\nint limit(int value) {\n    return value;\n}\n"));
    CHECK(contains(second.at("games/pong/game.cpp"), "players = 1"));
    const FileSet third = starterFiles(tiny.course(), 3);
    CHECK(contains(third.at("engine/maths.cpp"),
                   "// TODO: Drop the sign.\nint twice(int value) {\n    return value + value;"));
    CHECK(third.contains("games/maze/game.cpp"));
}

TEST_CASE("start records what was supplied and never overwrites work") {
    const TinyCourse tiny;
    CHECK(contains(tiny.command({"start", "7"}).output, "choose 1 to 4"));
    CHECK(contains(tiny.succeed({"start", "day02"}), "work/engine/maths.cpp:17"));
    const WorkRecord record = readWorkRecord(tiny.root() / "work");
    CHECK(record.day == 2);
    CHECK(record.lessonWasSupplied(1));
    CHECK_FALSE(record.lessonWasSupplied(2));

    const FileSet before = tiny.work();
    CHECK(tiny.command({"start", "1"}).exitCode == 2);
    CHECK(tiny.work() == before);
}

TEST_CASE("The record is read back with any line ends") {
    const WorkRecord record{9, 3, 8, {{4, "Input::press"}}, {{9, 2}}};
    const std::string saved = "\xEF\xBB\xBF" + replaceAll(formatWorkRecord(record), "\n", "\r\n");
    CHECK(formatWorkRecord(parseWorkRecord(saved, "it")) == formatWorkRecord(record));
    CHECK(parseWorkRecord(saved, "it").suppliedFunctions == record.suppliedFunctions);
}

TEST_CASE("A damaged record is an error that names the file and the cause") {
    const TinyCourse tiny;
    const std::vector<std::pair<std::string, std::string>> damages{
        {"", "parse error"},
        {"[]", "\"version\" should be"},
        {R"({"version": 2})", "newer course"},
        {R"({"version": 1, "day": "9", "first_day": 1})", "\"day\" should be"},
        {std::string(100000, '['), "nested"},
        {std::string(WorkRecord::sizeLimit + 1, ' '), "limit"}};
    for (const auto& [text, cause] : damages) {
        tiny.write("work/progress.json", text);
        const std::string said = tiny.command({"status"}).output;
        CHECK(contains(said, "cannot read work/progress.json"));
        CHECK(contains(said, cause));
    }
}

TEST_CASE("hint gives one more each time and status counts them") {
    const TinyCourse tiny;
    CHECK(contains(tiny.command({"hint"}).output, "./course start 1"));
    tiny.succeed({"start", "2"});
    CHECK(tiny.succeed({"hint"}) ==
          "Hint 1\n\nAdvice 1 of day 2.\n\n2 more to come: ./course hint\n");
    CHECK(contains(tiny.succeed({"hint"}), "Advice 2"));
    CHECK(contains(tiny.succeed({"hint"}), "./course solve"));
    CHECK(contains(tiny.succeed({"hint"}), "Advice 1"));
    tiny.succeed({"next", "--yes"});
    CHECK(contains(tiny.succeed({"hint"}), "Advice 1 of day 3"));
    CHECK(tiny.succeed({"status"})
              .starts_with("  1  supplied  Lesson number 1\n"
                           "  2  moved on  Lesson number 2  (3 hints)\n"
                           "  3  today     Lesson number 3  (1 hint)\n"
                           "  4  to come   Lesson number 4\n"));
}

TEST_CASE("solve fills in ours and records it and keeps the attempt") {
    const TinyCourse tiny;
    tiny.succeed({"start", "2"});
    tiny.edit("work/engine/maths.cpp", "return value;", "return attempt;");
    CHECK(contains(tiny.command({"solve", "largest"}).output, "today's are limit"));
    tiny.succeed({"solve", "limit"});
    CHECK(tiny.read("work/engine/maths.cpp") == tiny.read("days/02-lesson/engine/maths.cpp"));
    CHECK(contains(tiny.read("backups/001-before-solve/engine/maths.cpp"), "return attempt;"));
    CHECK(readWorkRecord(tiny.root() / "work").suppliedFunctions ==
          std::vector<SuppliedFunction>{{2, "limit"}});
}

TEST_CASE("reset goes back to the start of the day and keeps a backup") {
    const TinyCourse tiny;
    tiny.succeed({"start", "1"});
    tiny.edit("work/engine/maths.cpp", "return 0;", "return 2 * value;");
    tiny.succeed({"next", "--yes"});
    const std::string morning = tiny.read("work/engine/maths.cpp");
    for (const char* name : {"maths.cpp", "engine/maths.cpp", "work/engine/maths.cpp"}) {
        tiny.write("work/engine/maths.cpp", "a mess {");
        tiny.succeed({"reset", name});
        CHECK(tiny.read("work/engine/maths.cpp") == morning);
    }
    CHECK(tiny.read("backups/002-before-reset/engine/maths.cpp") == "a mess {");
    CHECK(contains(tiny.command({"reset", "game.cpp"}).output, "could be any of"));
    CHECK(tiny.command({"reset", "../TOPICS.md"}).exitCode == 2);

    tiny.succeed({"reset", "maths.cpp", "--ours"});
    CHECK(contains(tiny.read("work/engine/maths.cpp"), "value + value"));
    CHECK(readWorkRecord(tiny.root() / "work").suppliedFunctions.empty());
}

}  // namespace course
