#include <pugixml.hpp>

#include "course/base/text.hpp"
#include "course/grading/submissions.hpp"
#include "course/lessons/starter.hpp"
#include "course/lessons/work_record.hpp"
#include "harness/catch.hpp"

namespace course::class_test {

const CommandLine wholeClass{"--roster", "roster.csv", "--deadline", classDeadline};

CommandLine wholeClassAnd(const CommandLine& words) {
    CommandLine all = wholeClass;
    all.insert(all.end(), words.begin(), words.end());
    return all;
}

TEST_CASE("every kind of submission that graders get wrong is graded rightly") {
    const Classroom room;
    const std::vector<Kind> kinds = enrolClass(room, kindsOfSubmission(Classroom()).size());
    room.grade(wholeClass);
    checkGrades(room, "grades", kinds);

    pugi::xml_document junit;
    REQUIRE(junit.load_string(room.read("grades/junit.xml").c_str()));
    CHECK(junit.select_nodes("//testsuite").size() == kinds.size());
    CHECK(junit.select_nodes("//testsuite[@name='s002']//failure").size() == 1);
    for (const char* file : {"grades.json", "grades.csv", "junit.xml", "report.html"}) {
        const std::string text = replaceAll(room.read(fs::path("grades") / file), "\r", "");
        CHECK(printable(text) == text);
    }
}

TEST_CASE("a class of 100 gets the same grades however the work is divided", "[.slow][class]") {
    const Classroom room;
    const std::vector<Kind> kinds = enrolClass(room, 100);
    room.grade(wholeClassAnd({"--jobs", "1"}));
    checkGrades(room, "grades", kinds);
    const auto differences = [&](const std::string& out) {
        const ProcessResult diff =
            room.runHere({"diff", "grades/grades.json", out + "/grades.json"});
        return diff.output + diff.errors;
    };

    room.runHere(room.gradeLine(wholeClassAnd({"--jobs", "2", "--out", "two"})));
    CHECK_THAT(differences("two"), Catch::Matchers::Equals(""));

    CommandLine parallel =
        room.gradeLine(wholeClassAnd({"--jobs", "1", "--shard", "{}/2", "--out", "shard-{}"}));
    parallel.insert(parallel.begin(), {"parallel", "--will-cite", "--quote"});
    parallel.insert(parallel.end(), {":::", "1", "2"});
    CHECK(room.runHere(parallel).succeeded());
    CHECK(room.run({"report", "shard-1", "shard-2", "--out", "merged"}).succeeded());
    CHECK_THAT(differences("merged"), Catch::Matchers::Equals(""));

    const CommandLine resumable = room.gradeLine(wholeClassAnd({"--out", "killed"}));
    CommandLine killHalfway{
        "sh", "-c",
        R"sh("$@" & until [ "$(ls killed/.verdicts | wc -l)" -ge 40 ]; do sleep 0.02; done; kill -9 $!)sh",
        "sh"};
    killHalfway.insert(killHalfway.end(), resumable.begin(), resumable.end());
    room.runHere(killHalfway, {.timeLimitSeconds = 1200});
    REQUIRE_FALSE(room.has("killed/grades.json"));
    const std::size_t left = listFiles(room.root() / "two/.verdicts").size() -
                             listFiles(room.root() / "killed/.verdicts").size();
    CHECK(contains(room.runHere(resumable).errors, fmt::format("ran {} test programs", left)));
    CHECK_THAT(differences("killed"), Catch::Matchers::Equals(""));
}

TEST_CASE("day 9 gives full marks, part marks and none") {
    const Course course = realCourse();
    const TemporaryFolder forks;
    const FileSet solved = solutionFiles(course, 9);
    const FileSet starter = starterFiles(course, 9);
    const Exercise undone = readLesson(course, 9).exercises.back();
    const FileSet half =
        edited(solved, undone.file,
               std::string(requireFunction(solved, undone).textIn(solved.at(undone.file))),
               std::string(requireFunction(starter, undone).textIn(starter.at(undone.file))));
    for (const auto& [id, work] :
         std::map<std::string, FileSet>{{"done", solved}, {"half", half}, {"none", starter}}) {
        writeFileSet(forks.path() / id / "work",
                     with(work, "progress.json", formatWorkRecord({.day = 9, .firstDay = 9})));
    }
    CommandLine command{course.root() / "course", "grade", "--day", "9", "done", "half", "none"};
    if (!canSandbox()) {
        command.emplace_back("--no-sandbox");
    }
    const ProcessResult result = runProcess(command, {.folder = forks.path()});
    INFO(result.output << result.errors);
    const Gradebook book = readGradebook(forks.path() / "grades/grades.json");
    CHECK(gradeOf(book, "done").score() == book.maxScore);
    CHECK(gradeOf(book, "half").score() > 0);
    CHECK(gradeOf(book, "half").score() < book.maxScore);
    CHECK(gradeOf(book, "none").score() == 0);
    CHECK_FALSE(gradeOf(book, "done").flags.empty());
    CHECK(gradeOf(book, "none").flags.empty());
}

}  // namespace course::class_test
