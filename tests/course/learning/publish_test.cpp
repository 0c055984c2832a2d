#include "course/base/text.hpp"
#include "course/learning/tiny_course.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

// Its tests are not real ones, so there are no expected pictures to make from them.
struct PublishedCourse : TinyCourse {
    LessonCourse edition;

    PublishedCourse() {
        fs::rename(root() / "tests/lessons", root() / "tests/games");
        write("tests/alternatives/02.patch", "return value > 100 ? 100 : value;");
        write("course", "#!/bin/sh\n");
        fs::permissions(root() / "course", fs::perms::owner_all);
    }

    std::string publish(const char* through) const {
        return succeed({"publish", "--through", through, edition.root()});
    }
};

}  // namespace

TEST_CASE("An edition has the next starter and nothing later") {
    const PublishedCourse tiny;
    tiny.publish("1");
    for (const auto& [path, contents] : readFileSet(tiny.edition.root())) {
        INFO(path);
        CHECK_FALSE(contains(contents, "? 100 :"));
        CHECK_FALSE(contains(path + contents, "03-lesson"));
        CHECK_FALSE(contains(path, "final"));
    }
    CHECK(tiny.edition.has("tests/games/01_lesson.cpp"));
    CHECK_FALSE(tiny.edition.has("tests/games/02_lesson.cpp"));
    CHECK(fs::status(tiny.edition.root() / "course").permissions() == fs::perms::owner_all);

    tiny.succeed({"start", "2"});
    tiny.edition.succeed({"start", "2"});
    CHECK(tiny.edition.work() == tiny.work());
}

TEST_CASE("What an edition cannot do is not in this edition") {
    const PublishedCourse tiny;
    tiny.publish("1");
    tiny.edition.succeed({"start", "1"});
    tiny.edition.succeed({"solve", "twice"});
    tiny.edition.succeed({"next", "--yes"});
    tiny.edition.succeed({"hint"});
    for (const CommandLine& words : std::vector<CommandLine>{{"next"},
                                                             {"start", "3"},
                                                             {"solve", "limit"},
                                                             {"verify"},
                                                             {"refresh"},
                                                             {"carry", "1"},
                                                             {"publish", "--through", "1", "x"}}) {
        INFO(words.front());
        CHECK(contains(tiny.edition.command(words).output, "not in this edition"));
    }
}

TEST_CASE("Publishing again leaves work alone and backs up edits to the edition") {
    const PublishedCourse tiny;
    tiny.publish("0");
    tiny.edition.succeed({"start", "1"});
    tiny.edition.edit("work/engine/maths.cpp", "return 0;", "return 2 * value;");
    tiny.edition.write("notes.txt", "mine");
    tiny.edition.write("README.md", "my name");
    const FileSet work = tiny.edition.work();

    CHECK(contains(tiny.publish("2"), "001-before-publish"));
    CHECK(tiny.edition.work() == work);
    CHECK(tiny.edition.has("notes.txt"));
    CHECK(readFileSet(tiny.edition.root() / "backups/001-before-publish") ==
          FileSet{{"README.md", "my name"}});
    CHECK_FALSE(tiny.edition.has("days/01-lesson/starter"));
    tiny.edition.succeed({"next", "--yes"});
    CHECK(contains(tiny.edition.read("work/engine/maths.cpp"), "2 * value"));

    tiny.publish("1");
    CHECK_FALSE(tiny.edition.has("days/02-lesson/engine"));
    CHECK_FALSE(tiny.edition.has("days/03-lesson"));
}

TEST_CASE("publish refuses a folder that is not its own to write in") {
    const PublishedCourse tiny;
    const auto refusal = [&](const fs::path& folder, const char* through = "1") {
        return tiny.command({"publish", "--through", through, folder}).output;
    };
    CHECK(contains(refusal(tiny.edition.root(), "5"), "from 0 to 4"));
    CHECK(contains(refusal("."), "inside the course"));
    CHECK(contains(refusal("shared/out"), "inside the course"));
    tiny.edition.write("thesis.txt", "precious");
    CHECK(contains(refusal(tiny.edition.root()), "holds thesis.txt"));
    tiny.edition.write(".edition.json", R"({"version": 1, "files": {"a/../work/x": ""}})");
    CHECK(contains(refusal(tiny.edition.root()), "no part of an edition"));
}

}  // namespace course
