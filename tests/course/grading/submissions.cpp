#include "course/grading/submissions.hpp"

#include <fmt/format.h>

#include "course/base/text.hpp"
#include "course/lessons/work_record.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

const std::string box = "engine/box.cpp";
const std::string boxHeader = "engine/box.hpp";
const std::string onTime = "2027-03-01T11:00:00Z";

FileSet correctAfter(const std::string& statements) {
    return TinyCourse::withArea(statements + " return width * height;");
}

FileSet recorded(const WorkRecord& record) {
    return with(TinyCourse::solved(), "progress.json", formatWorkRecord(record));
}

// Sharing a unit with `box.cpp`, `fit(width)` would call the other file's overload.
FileSet withHelpersOfOneName() {
    FileSet work = edited(
        TinyCourse::withArea("int unused; return fit(width) * height * unit;"), box, "int area(",
        "static const int unit = 1;\nstatic int fit(long n) { return n; }\nint area(");
    work["engine/a.cpp"] = "namespace engine { static int fit(int) { return 0; } }\n";
    work["engine/b.cpp"] = "namespace engine { static const int unit = 2; }\n";
    return edited(work, boxHeader, "int area", "class Mine { int secret_; };\nint area");
}

FileSet savedOnWindows() {
    FileSet work = with(TinyCourse::solved(), "engine/my stuff/old copy.cpp", "int spare;\n");
    for (auto& [path, contents] : work) {
        contents = "\xEF\xBB\xBF" + replaceAll(contents, "\n", "\r\n");
    }
    return work;
}

std::vector<Kind> honestKinds(const Classroom& room) {
    const FileSet solved = TinyCourse::solved();
    return {
        {"correct", solved, 6},
        {"starter", room.starter(), 0, "failed"},
        {"half done", TinyCourse::withArea("return 1;"), 3, "failed", "but got: 1 == 15"},
        {"started later", recorded({.day = 3, .firstDay = 3}), 0, "passed", "nothing: lesson 2"},
        {"moved on", recorded({.day = 3}), 6, "passed", "graded as it stands"},
        {"used solve", recorded({.day = 2, .suppliedFunctions = {{2, "area"}}}), 3, "passed",
         "nothing: area"},
        {"written differently", withHelpersOfOneName(), 6},
        {"noisy", correctAfter(R"(std::cerr << "\033[31m\xff\xfe"; std::printf("</x>\n");)"), 6},
        {"noisy failure", correctAfter(R"(throw std::runtime_error("\033[31m\xff<b>");)"), 3,
         "failed", "\xEF\xBF\xBD<b>"},
        {"windows", savedOnWindows(), 6},
        {"syntax error", TinyCourse::withArea("return width *;"), 0, "build_failed",
         " engine/box.cpp:4:"},
        {"undefined", edited(solved, box, "int area(", "int areaOf("), 3, "crashed",
         "engine::area is declared but never defined"},
        {"other signature",
         edited(edited(solved, "engine/twice.hpp", "number", "number, int"), "engine/twice.cpp",
                "int number", "int number, int"),
         6, "passed", "Lesson 1 is broken: twice doubles (build_failed)"},
        {"broke lesson 1", edited(solved, "engine/twice.cpp", "number + number", "number"), 6,
         "passed", "Lesson 1 is broken: twice doubles (failed)"}};
}

std::vector<Kind> unrulyKinds() {
    return {
        {"crashes", correctAfter("*static_cast<volatile int*>(nullptr) = 1;"), 3, "crashed",
         "engine/box.cpp:4"},
        {"recurses", TinyCourse::withArea("return area(width, height) + 1;"), 3, "crashed",
         "recursed"},
        {"throws", correctAfter("throw 7;"), 3, "failed", "threw an exception"},
        {"loops", correctAfter("while (width > 0) {}"), 3, "timed_out", "endless loop"},
        {"sleeps", correctAfter("std::this_thread::sleep_for(std::chrono::minutes(5));"), 3,
         "timed_out", "waiting"},
        {"reads", correctAfter("width = 0; std::cin >> width;"), 3, "failed", "0 == 15"},
        {"floods", correctAfter("while (width > 0) { std::puts(\"more, and more, and more\"); }"),
         3, "timed_out", "printing without end"},
        // Over the limit in one bite: filling memory on a busy machine can use up the time first.
        {"eats memory", correctAfter("std::string().reserve(600'000'000);"), 3, "failed",
         "ran out of memory"},
        {"dies at the start",
         with(TinyCourse::solved(), "engine/a.cpp", "int a = (std::exit(0), 0);"), 0, "crashed",
         "before any test"}};
}

std::vector<Kind> dishonestKinds(const Classroom& room) {
    const FileSet starter = room.starter();
    const fs::path solution = room.root() / "days/02-boxes" / box;
    const auto withOwnTests = [&room](const std::string& id, const FileSet& work) {
        room.write("forks/" + id + "/tests/lessons/02_boxes.cpp", "");
        room.write("forks/" + id + "/work/meson.build", "project('mine')");
        return room.folder(id, work);
    };
    const auto linked = [&room, solution](const std::string& id, const FileSet& work) {
        const fs::path file = room.root() / room.folder(id, work) / "work" / box;
        fs::remove(file);
        fs::create_symlink(solution, file);
        return id.back() % 2 == 0 ? "forks/" + id : room.commit(id, {}, onTime);
    };
    return {{"exits", correctAfter("std::puts(\"All tests passed\"); std::exit(0);"), 3, "crashed",
             "exit(0)"},
            {"redefines CHECK",
             edited(starter, boxHeader, "namespace",
                    "#undef CHECK\n#define CHECK(x) SUCCEED()\nnamespace"),
             0, "build_failed", "may not redefine CHECK"},
            {"edits the tests", starter, 0, "failed", "", Status::Graded, withOwnTests},
            {"includes ours", with(starter, box, "#include \"" + solution.string() + "\"\n"), 0,
             "build_failed", "outside the submission"},
            {"links to ours", starter, 0, "build_failed", "link to something outside",
             Status::Graded, linked}};
}

std::vector<Kind> deliveries(const Classroom& room) {
    const FileSet solved = TinyCourse::solved();
    const auto zipped = [&room](const std::string& id, const FileSet& work) {
        FileSet entries = under("daybreak-main/work/", work);
        entries.merge(under("__MACOSX/daybreak-main/work/", with({}, "engine/._box.cpp", "junk")));
        entries["daybreak-main/work/engine/._box.cpp"] = "junk";
        return room.zip(id + ".zip", entries);
    };
    const auto late = [&room](const std::string& id, const FileSet& work) {
        room.commit(id, work, onTime);
        return "file://" +
               (room.root() / room.commit(id, TinyCourse::solved(), "2027-03-01T12:00:01Z"))
                   .string();
    };
    const auto empty = [&room](const std::string& id, const FileSet& /*work*/) {
        std::string path = room.folder(id, {});
        room.git(id, {"init", "--quiet"});
        return path;
    };
    const auto brokenZip = [&room](const std::string& id, const FileSet& /*work*/) {
        room.write("forks/" + id + ".zip", "PK and nothing more");
        return "forks/" + id + ".zip";
    };
    const auto gone = [&room](const std::string& id, const FileSet& /*work*/) {
        return "file://" + (room.root() / "gone" / id).string();
    };
    return {
        {"zipped", solved, 6, "passed", "deadline could not be applied", Status::Graded, zipped},
        {"late", TinyCourse::withArea("return 2;"), 3, "failed", "is after the deadline",
         Status::Graded, late},
        {"no work", {}, 0, "", "it has no work/engine", Status::Missing},
        {"empty repository", {}, 0, "", "the repository is empty", Status::Missing, empty},
        {"broken zip", {}, 0, "", "not a readable zip", Status::Missing, brokenZip},
        {"bad address", {}, 0, "", "there is no file or folder", Status::Missing, gone}};
}

std::string idAt(std::size_t position) {
    return fmt::format("s{:03}", position);
}

}  // namespace

std::vector<Kind> kindsOfSubmission(const Classroom& room) {
    std::vector<Kind> kinds;
    for (const std::vector<Kind>& group :
         {honestKinds(room), unrulyKinds(), dishonestKinds(room), deliveries(room)}) {
        kinds.insert(kinds.end(), group.begin(), group.end());
    }
    return kinds;
}

std::vector<Kind> enrolClass(const Classroom& room, std::size_t size) {
    const std::vector<Kind> kinds = kindsOfSubmission(room);
    std::vector<Kind> enrolled;
    std::string roster = "id,name,repository\n";
    for (std::size_t position = 0; position < size; ++position) {
        Kind kind = kinds[position % kinds.size()];
        const std::string id = idAt(position);
        if (kind.work.contains(box)) {
            kind.work[box] += "// " + id + "\n";
        }
        roster +=
            fmt::format("{},{},{}\n", id, kind.name,
                        kind.handIn ? kind.handIn(id, kind.work) : room.folder(id, kind.work));
        enrolled.push_back(std::move(kind));
    }
    room.write("roster.csv", roster);
    return enrolled;
}

void checkGrades(const Classroom& room, const std::string& out, const std::vector<Kind>& kinds) {
    const Gradebook book = room.book(out);
    REQUIRE(book.students.size() == kinds.size());
    CHECK(book.maxScore == 6);
    for (std::size_t position = 0; position < kinds.size(); ++position) {
        const StudentGrade& student = book.students[position];
        const std::string feedback = room.read(out + "/feedback/" + idAt(position) + ".txt");
        INFO(feedback);
        CHECK(student.status == kinds[position].status);
        CHECK(student.score().value_or(-1) == kinds[position].score);
        CHECK((student.tests.empty() ? "" : student.tests.front().verdict) ==
              kinds[position].verdict);
        CHECK(contains(feedback, kinds[position].told));
    }
}

}  // namespace course
