// What a fork costs to grade on one core, against building and testing it afresh with Meson.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <nlohmann/json.hpp>

#include "bench/framework/bench.hpp"
#include "bench/judging/workbench.hpp"
#include "course/lessons/lesson.hpp"

namespace bench {
namespace {

// What a fork has of its own, beyond the files of the day's exercises.
enum class Difference {
    Sources,     // nothing
    Headers,     // a function in vector2.hpp
    Classes,     // a field in every component
    AllSources,  // the files of every earlier day's exercises
};

struct GradingRun {
    double secondsPerFork = 0;
    long peakKilobytes = 0;  // the grader's own
    bool allFullMarks = false;
};

// A correct solution of the day, in text that no other fork has.
course::FileSet uniqueFork(course::FileSet work, int day, Difference difference) {
    for (int lesson = difference == Difference::AllSources ? 1 : day; lesson <= day; ++lesson) {
        for (const course::Exercise& exercise :
             course::readLesson(realCourse(), lesson).exercises) {
            if (exercise.file.ends_with(".cpp")) {
                makeUnique(work.at(exercise.file));
            }
        }
    }
    if (difference == Difference::Headers) {
        makeUnique(work.at("engine/vector2.hpp"));
    } else if (difference == Difference::Classes) {
        addUniqueField(work.at("engine/core/component.hpp"));
    }
    return work;
}

GradingRun gradeForks(int day, int count, Difference difference) {
    const course::TemporaryFolder folder;
    const course::FileSet solved = solvedWork(day);
    course::CommandLine command{
        realCourse().root() / "course", "grade", "--day", std::to_string(day), "--jobs", "1"};
    for (int index = 0; index < count; ++index) {
        command.push_back(fmt::format("fork-{}", index));
        course::writeFileSet(folder.path() / command.back() / "work",
                             uniqueFork(solved, day, difference));
    }

    const auto start = std::chrono::steady_clock::now();
    const course::ProcessResult process = course::runProcess(command, {.folder = folder.path()});
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    if (!process.succeeded()) {
        throw std::runtime_error(process.errors);
    }
    const auto students =
        nlohmann::json::parse(course::readFile(folder.path() / "grades/grades.json"))
            .at("students");
    return {time.count() / count, process.peakKilobytes,
            std::all_of(students.begin(), students.end(), [](const nlohmann::json& student) {
                return student.at("score") == student.at("max_score");
            })};
}

// The course's own Meson project, with its units and precompiled header. No fork would change this
// time, so it is taken once for each day.
double freshMesonSeconds(int day) {
    static std::map<int, double> known;
    if (!known.contains(day)) {
        const course::TemporaryFolder build;
        const std::string stage = realCourse().day(day).name;
        const course::ProcessOptions options{.folder = build.path(),
                                             .environment = {{"CCACHE_DISABLE", "1"}}};
        double seconds = wallSecondsOf({"meson", "setup", ".", realCourse().root()}, options);
        seconds += wallSecondsOf({"ninja", "-j1", "tests/" + stage + "-tests"}, options);
        known[day] =
            seconds + wallSecondsOf({"meson", "test", "--no-rebuild", "--suite", stage}, options);
    }
    return known.at(day);
}

Result gradeAgainstMeson(int day, Difference difference) {
    const bool isQuick = difference == Difference::Sources || difference == Difference::Headers;
    const int count = isQuick ? 20 : 3;
    // The first run on a machine also compiles what every class shares.
    gradeForks(day, 1, difference == Difference::AllSources ? difference : Difference::Sources);
    const GradingRun run = gradeForks(day, count, difference);
    Result result = compareTimes({run.secondsPerFork}, "fresh Meson", {freshMesonSeconds(day)});
    result.target =
        difference == Difference::Sources || difference == Difference::AllSources ? 30 : 8;
    result.isSound = run.allFullMarks;
    result.note = fmt::format("each of {} different forks, on one core", count);
    return result;
}

Result gradeScaling() {
    constexpr int day = 2;
    constexpr long mostKilobytes = 200 * 1024;
    gradeForks(day, 1, Difference::Sources);
    const GradingRun small = gradeForks(day, 100, Difference::Sources);
    const GradingRun large = gradeForks(day, 1000, Difference::Sources);
    return {
        .seconds = large.secondsPerFork,
        .note = fmt::format(
            "each fork of day {}; 1,000 take {:.1f} times as long as 100, and the grader {} MB",
            day, 10 * large.secondsPerFork / small.secondsPerFork, large.peakKilobytes / 1024),
        .isSound = small.allFullMarks && large.allFullMarks && large.peakKilobytes < mostKilobytes};
}

}  // namespace

void addGradeRows(Rows& rows) {
    for (const int day : {9, 35}) {
        const auto add = [&](const char* name, Difference difference) {
            rows.push_back({fmt::format("grade-{}-{}", name, day),
                            [=] { return gradeAgainstMeson(day, difference); }});
        };
        add("sources", Difference::Sources);
        add("headers", Difference::Headers);
        add("all-sources", Difference::AllSources);
        add("classes", Difference::Classes);
    }
    rows.push_back({.name = "grade-scaling", .run = gradeScaling, .onlyByName = true});
}

}  // namespace bench
