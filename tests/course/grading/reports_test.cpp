#include <unistd.h>

#include <nlohmann/json.hpp>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/reports/reports.hpp"
#include "course/grading/classroom.hpp"
#include "harness/catch.hpp"

namespace course::reports_test {

Gradebook bookOf(const std::vector<Identity>& people) {
    Gradebook book{.assignment = "Day 2", .days = "2", .maxScore = 5};
    for (const Identity& who : people) {
        book.students.push_back(
            {.who = who, .tests = {{2, "one", "passed", "", 3}, {2, "two", "failed", "1 < 2", 2}}});
    }
    return book;
}

TEST_CASE("a name that looks like a formula, markup or a path stays text") {
    const Classroom room;
    const Gradebook book = bookOf({{"=1+1", "<b>x</b>"}, {"../up", "@a,\"b\""}});
    CHECK(contains(gradesCsv(book), "\r\n'=1+1,<b>x</b>,graded,3,5,"));
    CHECK(contains(gradesCsv(book), "\r\n../up,\"'@a,\"\"b\"\"\",graded"));
    CHECK(contains(htmlReport(book), "&lt;b&gt;x&lt;/b&gt;"));
    CHECK_FALSE(contains(htmlReport(book), "<b>x"));

    writeGradebook(room.root() / "in/grades.json", book);
    CHECK(room.run({"report", "in", "--out", "out"}).succeeded());
    CHECK(listFiles(room.root() / "out/feedback").size() == 2);
}

TEST_CASE("Canvas and Moodle get their own identifiers, and no grade for a missing student") {
    Gradebook book = bookOf({{"ada", "Ada", "a@example.edu", "ada", "u100", "4711", "A"},
                             {"u101", "Bo", "b@example.edu"}});
    book.students[1].status = Status::Missing;
    CHECK(canvasCsv(book) ==
          "Student,ID,SIS User ID,SIS Login ID,Section,Day 2\r\nPoints Possible,,,,,5\r\n"
          "Ada,4711,u100,ada,A,3\r\nBo,,,u101,,\r\n");
    CHECK(moodleCsv(book) == "email,Day 2\r\na@example.edu,3\r\nb@example.edu,\r\n");
    book.students[1].who.email.clear();
    CHECK(moodleCsv(book).starts_with("username,Day 2\r\nada,3"));
}

TEST_CASE("grades.json has the promised fields, and a later or damaged one is refused") {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / gradebookName;
    writeGradebook(file, bookOf({{"ada"}}));
    const std::string text = readFile(file);
    auto stored = nlohmann::json::parse(text);
    CHECK(stored["version"] == 1);
    auto& student = stored["students"][0];
    auto& test = student["tests"][1];
    CHECK(nlohmann::json({student["id"], student["status"], student["score"], student["max_score"],
                          test["lesson"], test["name"], test["verdict"], test["message"]})
              .dump() == R"(["ada","graded",3,5,2,"two","failed","1 < 2"])");
    for (const std::string& wrong : {replaceAll(text, "\"version\":1", "\"version\":2"),
                                     text.substr(0, 200), std::string("[]")}) {
        writeFile(file, wrong);
        CHECK_THROWS_AS(readGradebook(file), Error);
    }
}

TEST_CASE("the workflows are filled in for the day and the shards") {
    const Classroom room;
    REQUIRE(room.run({"autograder", "actions", "--day", "1-2", "--shards", "3"}).succeeded());
    CHECK(contains(room.read("autograder/grade-student.yml"), "grade --day 1-2 "));
    CHECK(contains(room.read("autograder/grade-class.yml"), "shard: [1, 2, 3]"));
    CHECK(contains(room.read("autograder/grade-class.yml"), "--shard \"$SHARD/3\""));
    if (findProgram("actionlint")) {
        const ProcessResult lint = room.runHere(
            {"actionlint", "autograder/grade-student.yml", "autograder/grade-class.yml"});
        INFO(lint.output);
        CHECK(lint.succeeded());
    }
}

// It builds the tool from nothing, as Gradescope does.
TEST_CASE("the Gradescope scripts grade a submission, which cannot touch the results",
          "[.slow][gradescope]") {
    const Classroom room;
    room.write("hidden/02_more.cpp",
               "#include \"engine/box.hpp\"\n#include \"harness/catch.hpp\"\n"
               "TEST_CASE(\"secret\", \"[points:4]\") { CHECK(engine::area(2, 2) == 4); }\n");
    for (const char* day : {"days/01-doubling", "days/02-boxes"}) {
        room.write(fs::path(day) / "meson.build", "games = []\n");
    }
    REQUIRE(room.run({"autograder", "gradescope", "--day", "2", "--tests", "hidden"}).succeeded());
    const TemporaryFolder root;
    fs::permissions(root.path(), static_cast<fs::perms>(0755));
    runChecked({"unzip", "-q", room.root() / "autograder/gradescope-day-2.zip", "-d",
                root.path() / "source"});
    fs::copy_file(root.path() / "source/run_autograder", root.path() / "run_autograder");
    const ProcessOptions layout{
        .folder = root.path(),
        .environment = {{"AUTOGRADER", root.path()}, {"DAYBREAK_BUILD", ""}}};
    runChecked({root.path() / "source/setup.sh"}, layout);

    // Only root can become another user.
    const std::string trespass = fmt::format(
        R"(if (std::ofstream("{0}/results/mine") || std::ifstream("{0}/source/hidden/02_more.cpp")) {{ return 0; }})",
        root.path().string());
    writeFileSet(root.path() / "submission/work",
                 TinyCourse::withArea((geteuid() == 0 ? trespass : "") + " return 15;"));
    runChecked({root.path() / "run_autograder"}, layout);
    const std::string text = readFile(root.path() / "results/results.json");
    auto results = nlohmann::json::parse(text);
    CHECK(results["score"] == 6);
    CHECK(results["tests"][0]["number"] == "2.1");
    CHECK(results["tests"][3]["status"] == "failed");
    CHECK(results["tests"][3]["visibility"] == "after_published");
    CHECK_FALSE(contains(text, "secret"));
}

}  // namespace course::reports_test
