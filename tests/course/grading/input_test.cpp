#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/input/deadline.hpp"
#include "course/grade/input/roster.hpp"
#include "course/grading/classroom.hpp"
#include "harness/catch.hpp"

namespace course::input_test {

std::vector<Student> rosterOf(const std::string& text, const RosterOptions& options = {}) {
    const TemporaryFolder folder;
    writeFile(folder.path() / "roster.csv", text);
    return readRoster(folder.path() / "roster.csv", options);
}

// "id|name|source" for each student, or else the error.
std::string summaryOf(const std::string& text, const RosterOptions& options = {},
                      const std::vector<std::string>& forks = {}) {
    try {
        std::vector<Student> students = rosterOf(text, options);
        requireDistinctIds(students);
        assignForks(students, forks);
        std::string summary;
        for (const Student& student : students) {
            summary += fmt::format("{}|{}|{};", student.who.id, student.who.name, student.source);
        }
        return summary;
    } catch (const Error& error) {
        return error.what();
    }
}

const std::string canvasExport =
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n"
    ",,,,,Manual Posting\n    Points Possible,,,,,10\n"
    "\"Lovelace, Ada\",4711,u100,ada,A,9\n\"Student, Test\",4712,,abc123,A,\n";

TEST_CASE("each service's roster is read by its headers") {
    const RosterOptions pattern{.urlPattern = "hw-{username}"};
    CHECK(
        summaryOf("username,first_name,last_name,email,section,github_id,role\n"
                  "ada,Ada,Lovelace,a@example.edu,A,1,student\nprof,P,Q,p@example.edu,,2,teacher\n",
                  pattern) == "ada|Ada Lovelace|hw-ada;");
    CHECK(summaryOf("\"identifier\",\"github_username\",\"github_id\",\"name\"\n"
                    "\"u100\",\"ada\",\"1\",\"Ada\"\n\"u101\",\"\",\"\",\"\"\n",
                    pattern) == "u100|Ada|hw-ada;u101||;");
    CHECK(summaryOf(canvasExport, pattern) == "ada|Lovelace, Ada|hw-ada;");
    CHECK(summaryOf("\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\"\n"
                    "Ada,Lovelace,,,a@example.edu\n") == "a@example.edu|Ada Lovelace|;");
}

TEST_CASE("a roster reads the same however a spreadsheet saves it") {
    using namespace std::string_literals;
    for (const std::string& text :
         {"\xEF\xBB\xBFid,name\r\nzoe,Zoë\r\n"s,
          "Class list\n\nID;Name;\n;;\n zoe ;Zoë;\nTotal;;\n"s, "sep=;\rname;id\rZo\xEB;zoe"s,
          "\xFF\xFEi\0d\0\t\0n\0a\0m\0e\0\n\0z\0o\0e\0\t\0Z\0o\0\xEB\0"s}) {
        CHECK(summaryOf(text) == "zoe|Zoë|;");
    }
}

TEST_CASE("a faulty roster is refused with its row and the cause") {
    CHECK(summaryOf("id,name\nada,Ada L\n\nADA,Ada K\n") ==
          "two students have the id 'ADA': Ada L (row 2) and Ada K (row 4)");
    CHECK(contains(summaryOf("id,name\n,Ada\n"), "row 2: its id is empty"));
    CHECK(contains(summaryOf("id,name\nada,Lovelace, Ada\n"), "row 2: there are more cells"));
    CHECK(contains(summaryOf("id,name\nada,\"Ada\nbob,Bob\n"),
                   "row 2: a quotation mark is never closed"));
    CHECK(contains(summaryOf("id,marks\nada,good\n"), "row 2: the marks, 'good'"));
    CHECK(contains(summaryOf("id,marks\nada,21\n", {.marksOutOf = 20}), "more than 20"));
    CHECK(contains(summaryOf("id,commit\nada,1.23E+11\n"), "row 2: '1.23e+11' is not a commit"));
    CHECK(contains(summaryOf("id\nada\n", {.urlPattern = "{team}"}), "no column 'team'"));
    CHECK(contains(summaryOf("colour\nred\n"), "no column that identifies"));
}

TEST_CASE("downloads are matched to students by the names that services give them") {
    CHECK(summaryOf(canvasExport, {}, {"lovelaceada_LATE_4711_99_work.zip"}) ==
          "ada|Lovelace, Ada|lovelaceada_LATE_4711_99_work.zip;");
    const std::string roster = "id,name\nl,Ada L\nada-l,Bo\ncy,Bo\n";
    CHECK(summaryOf(roster, {}, {"hw-ada-l", "Ada L_7_assignsubmission_file"}) ==
          "l|Ada L|Ada L_7_assignsubmission_file;ada-l|Bo|hw-ada-l;cy|Bo|;");
    CHECK(contains(summaryOf(roster, {}, {"Bo_8_assignsubmission_file"}), "could be the work of"));
    CHECK(contains(summaryOf(roster, {}, {"dee"}), "nobody's in the roster"));
    CHECK(contains(summaryOf(roster, {}, {"cy", "cy.zip"}), "two submissions"));
    CHECK(
        studentsOfForks({"git@example.edu:ada/daybreak.git", "https://example.edu/bo/daybreak"})[0]
            .who.id == "ada");
}

TEST_CASE("a deadline is read with its zone, and a wrong one is refused") {
    constexpr std::time_t noon = 1803902400;  // 2027-03-01, UTC
    CHECK(parseDeadline("2027-03-01T12:00Z").time == noon);
    CHECK(parseDeadline("2027-03-01 13:30:05 +01:30").time == noon + 5);
    CHECK(parseDeadline("2027-03-01 07:00-0500").text == "2027-03-01 07:00:00 -0500");
    for (const char* wrong :
         {"01/03/2027", "27-03-01", "2027-02-30", "2027-03-01 25:00", "2027-03-01 11:00 pm"}) {
        CHECK_THROWS_AS(parseDeadline(wrong), Error);
    }
}

TEST_CASE("a deadline without a zone is local, and a pinned commit overrides it") {
    const Classroom room;
    room.commit("ada", room.starter(), "2027-03-01T10:00:00Z");
    const std::string first = room.git("ada", {"rev-parse", "HEAD"});
    room.commit("ada", TinyCourse::solved(), "2027-03-01T11:30:00Z");
    const std::string second = room.git("ada", {"rev-parse", "HEAD"});
    room.write("roster.csv", "id,repository,commit\nby-date,forks/ada,\npinned,forks/ada," +
                                 second.substr(0, 9) + "\nlost,forks/ada,abcdef0123\n");
    room.runHere(room.gradeLine({"--roster", "roster.csv", "--deadline", "2027-03-01 12:00"}),
                 {.environment = {{"TZ", "CET-1"}}});

    const Gradebook book = room.book();
    CHECK(book.deadline == "2027-03-01 12:00:00 +0100 (local time, CET)");
    CHECK(gradeOf(book, "by-date").commit == first);
    CHECK(gradeOf(book, "by-date").lateCommits.at(0).hash == second);
    CHECK(gradeOf(book, "pinned").score() == 6);
    CHECK(gradeOf(book, "lost").reason == "the repository has no commit abcdef0123");
}

TEST_CASE("a URL is cloned, and one that fails does not stop the class") {
    const Classroom room;
    room.commit("ada", TinyCourse::solved(), "2027-03-01T10:00:00Z");
    // Stands in for ssh, and serves the repositories in forks/.
    const ProcessOptions server{
        .environment = {
            {"GIT_SSH_VARIANT", "simple"},
            {"GIT_SSH_COMMAND", R"(serve() { cd forks && eval "git ${2#git-}"; }; serve)"}}};
    room.runHere(room.gradeLine({"server.invalid:ada", "server.invalid:bob"}), server);
    CHECK(gradeOf(room.book(), "ada").score() == 6);
    CHECK(gradeOf(room.book(), "ada").commit == room.git("ada", {"rev-parse", "HEAD"}));
    CHECK(contains(gradeOf(room.book(), "bob").reason, "cannot be cloned"));
}

TEST_CASE("work is found however it was packed, but never among the course's own days") {
    const Classroom room;
    const FileSet solved = TinyCourse::solved();
    FileSet windows;
    for (const auto& [path, contents] : under("work/", solved)) {
        windows[replaceAll(path, "/", "\\")] = contents;
    }
    room.zip("moodle/upload.zip", under("work/", solved));
    FileSet ours = solved;
    ours.erase("progress.json");
    room.writeAll("forks/idle/final", ours);
    const Gradebook book =
        room.grade({room.zip("inside.zip", solved), room.zip("renamed.zip", under("mine/", solved)),
                    room.zip("windows.zip", windows), "forks/moodle", "forks/idle"});
    for (const StudentGrade& student : book.students) {
        INFO(student.who.id << student.reason);
        CHECK(student.score() == (student.who.id == "idle" ? 0 : 6));
    }
    CHECK(room.grade({room.zip("deep.zip", under("top/src/mine/", solved)), "--path", "src/mine/"})
              .students[0]
              .score() == 6);
}

}  // namespace course::input_test
