#include <unistd.h>

#include "course/base/text.hpp"
#include "course/grade/scoring/similarity.hpp"
#include "course/grading/classroom.hpp"
#include "harness/catch.hpp"

namespace course::scoring_test {

const std::string hiddenTest = R"(#include "engine/box.hpp"
#include "harness/catch.hpp"
TEST_CASE("a secret rule", "[points:4][fn:area]") {
    INFO("a secret hint");
    CHECK(engine::area(7, 11) == 77);
}
)";

TEST_CASE(
    "hidden tests and the instructor's marks count, and students learn nothing of the tests") {
    const Classroom room;
    room.write("hidden/02_more.cpp", hiddenTest);
    room.folder("ada", TinyCourse::solved());
    room.folder("bob", TinyCourse::withArea("return 15;"));
    room.write("roster.csv", "id,Git use\nada,\"7,5\"\nbob,\n");
    const Gradebook book =
        room.grade({"--roster", "roster.csv", "--url", "forks/{id}", "--tests", "hidden", "--marks",
                    "git use", "--marks-out-of", "10", "--day", "1-2"});
    CHECK(book.maxScore == 2 + 6 + 4 + 10);
    CHECK(gradeOf(book, "ada").score() == 19.5);
    CHECK(gradeOf(book, "bob").score() == 8);
    CHECK(contains(room.read("grades/feedback/bob.txt"), "0/4  hidden test 1 (failed)"));
    CHECK_FALSE(contains(room.read("grades/feedback/bob.txt"), "secret"));
    CHECK(contains(room.read("grades/report.html"), "a secret hint"));
}

TEST_CASE("a test that our own solution fails grades nobody") {
    const Classroom room;
    room.write("hidden/02_more.cpp", replaceAll(hiddenTest, "77", "78"));
    const ProcessResult result = room.runHere(
        room.gradeLine({room.folder("ada", TinyCourse::solved()), "--tests", "hidden"}));
    CHECK(result.exitCode == 2);
    CHECK(contains(result.errors, "own solution fails \"a secret rule\""));
    CHECK_FALSE(room.has("grades/grades.json"));
}

TEST_CASE("a changed signature costs only the lessons that use it") {
    const Classroom room;
    const FileSet work = edited(TinyCourse::solved(), "engine/box.hpp", "area(int width,", "area(");
    const Gradebook book = room.grade({room.folder("ada", work), "--day", "1-2"});
    CHECK(book.students[0].score() == 2);
    CHECK(book.students[0].tests[1].verdict == "build_failed");
}

TEST_CASE("a helper in a header is used as written, and a mistake in it is found") {
    const Classroom room;
    const auto helped = [](const std::string& header, const std::string& helper) {
        FileSet work = TinyCourse::withArea("return product(width, height);");
        work["engine/box.hpp"] += "int product(int a, int b);\n";
        work["engine/box.cpp"] += "int product(int a, int b) { return a * b; }\n";
        work[header] += helper;
        return work;
    };
    const Gradebook book = room.grade(
        {room.folder("ada", helped("engine/twice.hpp", "inline int one() { return 1; }\n")),
         room.folder("bob", helped("engine/twice.hpp", "inline int one() { return uno; }\n"))});
    CHECK(gradeOf(book, "ada").score() == 6);
    CHECK(gradeOf(book, "bob").score() == 0);
    CHECK(contains(gradeOf(book, "bob").tests.at(0).message, "engine/twice.hpp:5"));
}

TEST_CASE("a test of an earlier lesson fails only if it fails in a process of its own") {
    const Classroom room;
    room.write("tests/lessons/01_more.cpp", R"(#include "engine/twice.hpp"
#include "harness/catch.hpp"
TEST_CASE("twice one", "[day01]") { CHECK(engine::twice(1) == 2); }
TEST_CASE("twice two", "[day01]") { CHECK(engine::twice(2) == 4); }
TEST_CASE("twice three", "[day01]") { CHECK(engine::twice(3) == 6); }
TEST_CASE("too slow to wait for", "[day01][.slow]") { CHECK(engine::twice(4) == 0); }
)");
    const auto withTwice = [&](const std::string& id, const std::string& start) {
        return room.folder(id, edited(TinyCourse::solved(), "engine/twice.cpp", "return", start));
    };
    const Gradebook book =
        room.grade({withTwice("ada", "static int calls = 0; return ++calls > 1 ? 0 :"),
                    withTwice("bob", "if (number == 3) { std::exit(0); } return")});
    CHECK(gradeOf(book, "ada").broken.empty());
    REQUIRE(gradeOf(book, "bob").broken.size() == 1);
    CHECK(gradeOf(book, "bob").broken[0].name == "twice three");
    CHECK(gradeOf(book, "bob").broken[0].verdict == "crashed");
}

TEST_CASE("a second run regrades only what has changed") {
    const Classroom room;
    const CommandLine forks{room.folder("ada", TinyCourse::withArea("return 1;")),
                            room.folder("bob", TinyCourse::withArea("return 2;"))};
    const auto ran = [&](int programs) {
        return contains(room.runHere(room.gradeLine(forks)).errors,
                        fmt::format("ran {} test", programs));
    };
    CHECK(ran(2));
    CHECK(ran(0));
    room.folder("bob", TinyCourse::withArea("return 15;"));
    CHECK(ran(1));
    CHECK(gradeOf(room.book(), "bob").score() == 6);
    room.write("tests/lessons/02_boxes.cpp",
               replaceAll(room.read("tests/lessons/02_boxes.cpp"), "points:3", "points:5"));
    CHECK(ran(2));
    CHECK(gradeOf(room.book(), "bob").score() == 8);
}

TEST_CASE("a fault of the grader's is never a 0, and an earlier score is kept") {
    const Classroom room;
    room.grade({room.folder("ada", TinyCourse::solved())});
    const ProcessResult noCompiler =
        room.runHere(room.gradeLine({"forks/ada", room.folder("bob", room.starter())}),
                     {.environment = {{"PATH", room.root()}}});
    CHECK(noCompiler.exitCode == 1);
    const Gradebook book = room.book();
    CHECK(gradeOf(book, "ada").status == Status::GraderError);
    CHECK(gradeOf(book, "ada").score() == 6);
    CHECK(contains(gradeOf(book, "bob").reason, "compiler"));
    CHECK_FALSE(gradeOf(book, "bob").score());
    CHECK(contains(room.read("grades/moodle.csv"), "bob,\r\n"));
}

TEST_CASE("a full disk is the grader's fault") {
    if (!canSandbox()) {
        WARN("a small disk cannot be made without a sandbox");
        return;
    }
    const Classroom room;
    CommandLine command = room.gradeLine({room.folder("ada", TinyCourse::solved())});
    const TemporaryFolder small;
    command.insert(command.begin(),
                   {"bwrap", "--dev-bind", "/", "/", "--size", "1000000", "--perms", "1777",
                    "--tmpfs", small.path(), "--setenv", "TMPDIR", small.path()});
    // Root needs its powers in order to give them up. For anyone else, bubblewrap refuses them.
    if (geteuid() == 0) {
        command.insert(command.begin() + 1, {"--cap-add", "ALL"});
    }
    const ProcessResult result = room.runHere(command);
    INFO(result.output << result.errors);
    CHECK(result.exitCode == 1);
    CHECK(room.book().students.at(0).status == Status::GraderError);
}

TEST_CASE("shards merge into what one run gives, and a missing one is noticed") {
    const Classroom room;
    const CommandLine forks{room.folder("ada", TinyCourse::solved()),
                            room.folder("bob", room.starter()), room.folder("cy", {})};
    room.grade(forks);
    for (const std::string shard : {"1", "2"}) {
        room.runHere(room.gradeLine(
            {forks[0], forks[1], forks[2], "--shard", shard + "/2", "--out", shard}));
    }
    CHECK(contains(room.run({"report", "1", "--out", "all"}).errors, "shard 2/2 is missing"));
    CHECK(contains(room.run({"report", "1", "1", "--out", "all"}).errors, "are both shard 1/2"));
    CHECK(contains(room.run({"report", "1", "grades", "--out", "all"}).errors,
                   "not shards of one run"));
    CHECK(room.run({"report", "2", "1", "--out", "all"}).succeeded());
    CHECK(room.read("all/grades.json") == room.read("grades/grades.json"));
    CHECK(room.read("all/report.html") == room.read("grades/report.html"));
}

TEST_CASE("another day's grades are not overwritten") {
    const Classroom room;
    room.grade({room.folder("ada", TinyCourse::solved())});
    CHECK(contains(room.runHere(room.gradeLine({"forks/ada", "--day", "1"})).errors,
                   "holds the grades of day 2"));
}

TEST_CASE("an edition grades the lesson whose solution it lacks") {
    const Classroom room;
    room.writeAll("days/02-boxes/starter", room.starter());
    fs::remove_all(room.root() / "days/02-boxes/engine");
    CHECK(room.grade({room.folder("ada", TinyCourse::solved())}).students[0].score() == 6);
}

TEST_CASE("code is flagged whatever its layout and names, unless it is short") {
    const std::string ours =
        "int f(int a) { int sum = 0; for (int i = 0; i < a; ++i) { sum += i * p.x + std::max(a, "
        "i); }"
        " if (sum > 100) { return sum - a; } return sum; }";
    const std::string disguised =
        replaceAll(replaceAll(ours, "sum", "total"), "{", "\n{ // mine\n");
    const std::string other = replaceAll(ours, "p.x", "p.y");
    const auto prints = [](const std::string& source) {
        return fingerprintsOf({{"f.cpp", source}}, {{{.name = "f", .file = "f.cpp"}}});
    };
    Gradebook book{.referenceFingerprints = prints(ours)};
    for (const std::string& source :
         {disguised, other, other, replaceAll(ours, "max", "min"),
          std::string("int f() { return 1; }"), std::string("int f() { return 1; }")}) {
        book.students.push_back(
            {.who = {std::to_string(book.students.size())}, .fingerprints = prints(source)});
    }
    flagSimilarCode(book);
    std::vector<std::string> flags;
    for (const StudentGrade& student : book.students) {
        flags.push_back(join(student.flags, ""));
    }
    CHECK(flags == std::vector<std::string>{"f is the same as the reference solution",
                                            "f is the same as that of 2",
                                            "f is the same as that of 1", "", "", ""});
}

}  // namespace course::scoring_test
