#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "course/base/text.hpp"
#include "course/check/pictures.hpp"
#include "course/judging/tiny_course.hpp"
#include "course/lessons/starter.hpp"
#include "course/lessons/work_record.hpp"
#include "harness/catch.hpp"

namespace course::check_test {

// Each part must appear in what `check` says of this work.
void expectCheck(const FileSet& work, int status, const std::vector<std::string>& parts) {
    const TinyCourse tiny;
    tiny.writeAll("work", work);
    const ProcessResult result = tiny.run({"check"});
    INFO(result.output << result.errors);
    CHECK(result.exitCode == status);
    for (const std::string& part : parts) {
        INFO("looking for: " << part);
        CHECK(contains(result.output, part));
    }
}

TEST_CASE("check ticks off every rule of a solved day") {
    expectCheck(TinyCourse::solved(), 0,
                {"Day 2: Boxes", "✓ perimeter adds four sides", "Lesson 1 still passes",
                 "3 of today's 3 rules hold"});
}

TEST_CASE("check explains the first failure and names the function to look at") {
    expectCheck(TinyCourse::withArea("return width + height;"), 1,
                {"✗ area is width times height", "✓ perimeter", "a 3 by 5 box covers 15 squares",
                 "8 == 15", "area in work/engine/box.cpp:3", "tests/lessons/02_boxes.cpp:6"});
}

TEST_CASE("check says which earlier lesson is broken") {
    expectCheck(edited(TinyCourse::solved(), "engine/twice.cpp", "number + number", "number"), 1,
                {"Lesson 1 is broken: twice doubles", "twice in work/engine/twice.cpp:3"});
}

TEST_CASE("check shows a compile error at the learner's own line") {
    expectCheck(TinyCourse::withArea("return width * height"), 1,
                {"work/engine/box.cpp:4:", "does not compile"});
}

TEST_CASE("check shows where an exception came from") {
    expectCheck(TinyCourse::withArea("return std::vector<int>().at(width);"), 1,
                {"threw an exception: vector", "work/engine/box.cpp:4, in engine::area"});
}

TEST_CASE("check stops an endless loop and names it") {
    expectCheck(TinyCourse::withArea("while (width > 0) { perimeter(1, 2); }\n    return 0;"), 1,
                {"endless loop", "At         work/engine/box.cpp:4, in engine::area", "(not run)"});
}

TEST_CASE("check explains a crash with the sanitizers") {
    expectCheck(TinyCourse::withArea("auto box = std::make_unique<int*>(&width);\n"
                                     "    int** kept = box.get();\n"
                                     "    box.reset();\n"
                                     "    return **kept;"),
                1,
                {"already been destroyed", "At         work/engine/box.cpp:7",
                 "Destroyed  work/engine/box.cpp:6"});
}

TEST_CASE("check saves pictures of a failing drawing test, also without the solution at hand") {
    const TinyCourse tiny;
    tiny.writeAll("work", edited(TinyCourse::solved(), "engine/box.cpp", "(10, 20", "(40, 20"));
    const fs::path pictures = tiny.course().buildFolder() / "pictures";
    const auto expectedPicture = [&] {
        fs::remove_all(pictures);
        CHECK(contains(tiny.run({"check"}).output, "expected.png and "));
        CHECK(readFile(pictures / "actual.png").starts_with("\x89PNG"));
        CHECK(readFile(pictures / "actual.png") != readFile(pictures / "expected.png"));
        return readFile(pictures / "expected.png");
    };
    const std::string fromSolution = expectedPicture();

    writeExpectedPictures(tiny.course(), 2, tiny.root() / "tests/pictures");
    fs::remove_all(tiny.root() / "days/02-boxes/engine");
    CHECK(expectedPicture() == fromSolution);
}

TEST_CASE("a stale Ref is traced to the learner's line", "[.slow]") {
    const ScratchCourse scratch;
    scratch.link("days");
    scratch.link("tests");
    const Exercise find = readLesson(scratch.course(), 8).exercises.front();
    FileSet work = solutionFiles(scratch.course(), 8);
    std::string& source = work.at(find.file);
    const auto body = static_cast<std::ptrdiff_t>(find.findIn(source).value().body);
    const auto line = 1 + std::count(source.begin(), source.begin() + body, '\n');
    source.insert(body + 1, " Ref<GameObject> stale; stale->destroy();");
    writeFileSet(scratch.root() / "work",
                 with(work, "progress.json", formatWorkRecord({.day = 8})));

    const ProcessResult result = scratch.run({"check"});
    INFO(result.output);
    CHECK(contains(result.output, fmt::format("At         work/{}:{}, in", find.file, line)));
}

// It needs the optimised platform.
TEST_CASE("run work plays the learner's own code", "[.slow]") {
    const ScratchCourse scratch;
    scratch.link("days");
    REQUIRE(scratch.run({"start", "2"}).succeeded());
    const auto picture = [&] {
        const ProcessResult result = scratch.run(
            {"run", "work", "--headless", "--frames", "30", "--screenshot", "shot.png"});
        INFO(result.errors);
        REQUIRE(result.succeeded());
        return scratch.read("shot.png");
    };
    const std::string unsolved = picture();
    writeFileSet(scratch.root() / "work", solutionFiles(scratch.course(), 2));
    CHECK(picture() != unsolved);
    CHECK(contains(scratch.run({"run", "work", "nothing"}).errors, "choose from"));
}

TEST_CASE("check tells editors how work is compiled") {
    const TinyCourse tiny;
    tiny.writeAll("work", TinyCourse::solved());
    tiny.run({"check"});
    const auto entries = nlohmann::json::parse(tiny.read("compile_commands.json"));
    REQUIRE(entries.size() == 2);
    CommandLine command = entries[0]["arguments"];
    command.emplace_back("-fsyntax-only");
    CHECK(runProcess(command).succeeded());
}

TEST_CASE("check without a work folder says how to get one") {
    const ProcessResult result = TinyCourse().run({"check"});
    CHECK(result.exitCode == 2);
    CHECK(contains(result.errors, "./course start"));
}

TEST_CASE("watching notices a save by rename that keeps the file's size and date") {
    const TinyCourse tiny;
    tiny.writeAll("work", TinyCourse::withArea("return width + height;"));
    tiny.write("saved.cpp", TinyCourse::solved().at("engine/box.cpp"));
    const char* script = R"(
        "$1" check --watch >log & watcher=$!
        await() { until grep -q "$1" log; do kill -0 $watcher || exit 1; sleep 0.05; done; }
        await Watching
        touch -r work/engine/box.cpp saved.cpp && mv saved.cpp work/engine/box.cpp
        await "3 of today"
        kill $watcher)";
    const ProcessResult result = runProcess(
        {"sh", "-c", script, "sh", builtFile(tiny.course(), Build::Debug, "shared/course/course")},
        {.folder = tiny.root(),
         .environment = {{"DAYBREAK_ROOT", tiny.root()},
                         {"DAYBREAK_BUILD", tiny.course().buildFolder()}},
         .timeLimitSeconds = 600});
    CHECK(result.succeeded());
    CHECK(contains(tiny.read("log"), "2 of today"));
}

}  // namespace course::check_test
