#include "course/base/text.hpp"
#include "course/learning/tiny_course.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

const std::vector<fs::path> tinyStages{"days/01-lesson", "days/02-lesson", "days/03-lesson",
                                       "days/04-lesson", "final"};

struct CommittedCourse : TinyCourse {
    CommittedCourse() { commit(); }

    // A digit for each stage: how often its file holds the text.
    std::string count(const std::string& file, const std::string& text) const {
        std::string counts;
        for (const fs::path& stage : tinyStages) {
            const std::string contents = has(stage / file) ? read(stage / file) : "";
            const std::size_t removed = contents.size() - replaceAll(contents, text, "").size();
            counts += std::to_string(removed / text.size());
        }
        return counts;
    }
};

}  // namespace

TEST_CASE("One carry takes a fix to every later stage and refreshes the tables") {
    const CommittedCourse tiny;
    tiny.edit("days/02-lesson/engine/maths.cpp", "return 100;", "return 99;");
    CHECK(tiny.command({"verify", "--quick"}).exitCode == 1);
    tiny.succeed({"carry", "2"});
    CHECK(tiny.count("engine/maths.cpp", "return 99;") == "01111");
    tiny.succeed({"verify", "--quick"});
}

TEST_CASE("A fix right beside a later day's change is carried once however often it is run") {
    const CommittedCourse tiny;
    tiny.edit("days/01-lesson/engine/maths.hpp", "value);\n", "value);\nint thrice(int value);\n");
    tiny.succeed({"carry", "1"});
    tiny.succeed({"carry", "1"});
    CHECK(tiny.count("engine/maths.hpp", "thrice") == "11111");
    CHECK(tiny.count("engine/maths.hpp", "limit") == "01111");
}

TEST_CASE("carry goes on past a stage that has the fix already") {
    const CommittedCourse tiny;
    tiny.edit("days/01-lesson/engine/maths.cpp", "return 100;", "return 99;");
    tiny.edit("days/02-lesson/engine/maths.cpp", "return 100;", "return 99;");
    tiny.succeed({"carry", "1"});
    CHECK(tiny.count("engine/maths.cpp", "return 99;") == "11111");
}

TEST_CASE("carry adds and deletes files and follows a game between its appearances") {
    const CommittedCourse tiny;
    tiny.write("days/01-lesson/engine/new/extra.hpp", "extra\n");
    fs::remove(tiny.root() / "days/01-lesson/engine/old.hpp");
    tiny.edit("days/01-lesson/games/pong/game.cpp", "speed = 5", "speed = 6");
    tiny.succeed({"carry", "1"});
    CHECK(tiny.count("engine/new/extra.hpp", "extra") == "11111");
    CHECK(tiny.count("engine/old.hpp", "once") == "00000");
    CHECK(tiny.count("games/pong/game.cpp", "speed = 6") == "10101");
    CHECK_FALSE(tiny.has("days/02-lesson/games/pong"));
    tiny.succeed({"verify", "--quick"});
}

TEST_CASE("A committed fix is carried from its base") {
    const CommittedCourse tiny;
    tiny.edit("days/03-lesson/engine/maths.cpp", "return 100;", "return 99;");
    tiny.commit();
    CHECK(contains(tiny.command({"carry", "3"}).output, "--base"));
    CHECK(contains(tiny.command({"carry", "3", "--base", "nowhere"}).output, "no 'nowhere'"));
    tiny.succeed({"carry", "3", "--base", "HEAD~1"});
    CHECK(tiny.count("engine/maths.cpp", "return 99;") == "00111");
}

TEST_CASE("carry stops at a conflict and resumes with how it was settled") {
    const CommittedCourse tiny;
    const std::string third = "days/03-lesson/engine/maths.cpp";
    const std::string settled = replaceAll(tiny.read(third), ") * 2;", ") << 1;");
    tiny.edit("days/01-lesson/engine/maths.cpp", "value + value", "value << 1");
    tiny.edit("days/01-lesson/games/pong/game.cpp", "speed = 5", "speed = 6");
    const ProcessResult stopped = tiny.command({"carry", "1"});
    CHECK(stopped.exitCode == 1);
    CHECK(contains(stopped.output, "Conflict: " + third));
    CHECK(tiny.count("engine/maths.cpp", "<< 1") == "11100");
    CHECK(contains(tiny.command({"carry", "1"}).output, "still has conflict markers"));
    CHECK(contains(tiny.command({"carry", "2"}).output, "day01 is unfinished"));

    tiny.write(third, settled);
    tiny.succeed({"carry", "1"});
    CHECK(tiny.count("engine/maths.cpp", "<< 1") == "11111");
    CHECK(tiny.count("games/pong/game.cpp", "speed = 6") == "10101");
    CHECK(contains(tiny.succeed({"carry", "1", "--abandon"}), "No carry is unfinished"));
}

}  // namespace course
