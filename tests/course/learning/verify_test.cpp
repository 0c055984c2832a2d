#include "course/authoring/checks/built_checks.hpp"
#include "course/authoring/screenshots.hpp"
#include "course/base/text.hpp"
#include "course/learning/tiny_course.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

struct Damage {
    std::string file;
    std::string old;
    std::string replacement;
    std::string complaint;
};

// A white bar on a dark ground.
platform::Image barPicture(int left, int width, std::uint8_t ground = 20) {
    constexpr int side = 64;
    std::vector<platform::Color> pixels(side * side, {ground, ground, ground});
    for (int y = 16; y < 32; ++y) {
        std::fill_n(pixels.begin() + y * side + left, width, platform::Color(255, 255, 255));
    }
    return {"bar", side, side, pixels};
}

}  // namespace

TEST_CASE("verify passes a sound course and refresh writes the real diff") {
    const TinyCourse tiny;
    CHECK(tiny.succeed({"verify", "--quick"}).ends_with("\n32 passed, 0 failed\n"));
    CHECK(tiny.succeed({"verify", "2-3", "--quick"}).ends_with("\n14 passed, 0 failed\n"));
    CHECK(contains(tiny.read("days/04-lesson/README.md"),
                   "|\n| `engine/area.cpp` | 3 | 0 |\n| `engine/maths.cpp` | 1 | 3 |\n"
                   "| `engine/old.hpp` | 0 | 1 |\n\n"));
}

TEST_CASE("refresh keeps the text of a part whose lessons are not written yet") {
    const TinyCourse tiny;
    tiny.write("TOPICS.md", tiny.read("TOPICS.md") +
                                "## Days 5 to 6: Planned\n| Day | Lesson | You "
                                "write | Games | Tests | Picture |\n\nNotes.\n");
    tiny.succeed({"refresh", "--quick"});
    CHECK(tiny.read("TOPICS.md").ends_with("|\n\nNotes.\n"));
}

TEST_CASE("verify names each kind of damage") {
    const std::string second = "days/02-lesson/";
    const std::vector<Damage> damages{
        {second + "engine/maths.cpp", "return 100;", "return 99;", "is not the real diff"},
        {second + "engine/old.hpp", "once", "once  // fixed", "edited on this day alone"},
        {second + "engine/maths.cpp", "value + value", "2 * value",
         "day 1's exercise, has changed"},
        {second + "engine/maths.cpp", "int limit", "int twice(char) {}\nint limit",
         "now overloaded"},
        {second + "engine/maths.cpp", "The most", "Since day 1, the most",
         "maths.cpp:7 has a day's"},
        {second + "games/maze/game.cpp", "9;", "9;  //@ 2", "game.cpp:1 has a marker"},
        {second + "README.md", "## Explore", "## Other", "needs a section \"## Explore\""},
        {second + "README.md", "Words.", "[a](../../TOPICS.md#nowhere)", "links to"},
        {second + "README.md", "<summary>", "", "needs three hints"},
        {second + "README.md", "`limit`", "`cap`", "lists cap, but engine/maths.cpp does not"},
        {second + "README.md", "number 2", "two", "TOPICS.md is out of date"},
        {"days/03-lesson/README.md", "yesterday's", "`return 0;`", "must start as yesterday's"},
        {"days/04-lesson/README.md", "`return 0;`", "`return side*side;`", "nothing to write"},
        {"days/04-lesson/README.md", "`limit`", "`largest`", "not an earlier exercise"},
        {"tests/lessons/02_lesson.cpp", "[points:1]", "", "needs 5 scored tests, and has 4"},
        {"tests/lessons/02_lesson.cpp", "fn:limit", "fn:area", "[fn:area], which is in no"},
        {"final/engine/maths.cpp", "100", "99", "final/engine/maths.cpp is not day 4's"},
        {"TOPICS.md", "# Topics", "# Topics\n[a](docs/none.md)", "links to docs/none.md"},
        {"TOPICS.md", "3 to 4", "3 to 3", "covers day 4"}};
    const TinyCourse tiny;
    for (const Damage& damage : damages) {
        const std::string sound = tiny.read(damage.file);
        tiny.edit(damage.file, damage.old, damage.replacement);
        const ProcessResult result = tiny.command({"verify", "--quick"});
        INFO(damage.complaint << "\n" << result.output);
        CHECK(result.exitCode == 1);
        CHECK(contains(result.output, damage.complaint));
        tiny.write(damage.file, sound);
    }
}

TEST_CASE("A starter must compile and pass earlier lessons and fail its scored tests") {
    const auto complaint = [](int lesson, int points, Verdict verdict) {
        return join(judgeStarterResults(2, {{{lesson, "rule", points}, verdict}}), "");
    };
    CHECK(complaint(1, 1, Verdict::Passed).empty());
    CHECK(complaint(2, 1, Verdict::Failed).empty());
    CHECK(complaint(2, 0, Verdict::Passed).empty());
    CHECK(contains(complaint(1, 0, Verdict::Failed), "breaks lesson 1"));
    CHECK(contains(complaint(2, 1, Verdict::Passed), "already passes"));
    CHECK(contains(complaint(2, 1, Verdict::TimedOut), "hangs"));
    CHECK(contains(complaint(2, 1, Verdict::BuildFailed), "does not compile"));
}

TEST_CASE("Pictures are the same if an edge moves a pixel but not if a thing moves") {
    CHECK(looksTheSame(barPicture(18, 3), barPicture(19, 3)));
    CHECK(looksTheSame(barPicture(18, 3), barPicture(18, 4)));
    CHECK_FALSE(looksTheSame(barPicture(18, 3), barPicture(40, 3)));
    CHECK_FALSE(looksTheSame(barPicture(18, 3), barPicture(18, 3, 26)));
    CHECK_FALSE(looksTheSame(barPicture(18, 3), platform::Image("dot", 1, 1, {{}})));
}

}  // namespace course
