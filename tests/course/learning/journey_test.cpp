#include <fmt/format.h>

#include "course/base/text.hpp"
#include "course/learning/disguise.hpp"
#include "course/learning/tiny_course.hpp"
#include "course/lessons/starter.hpp"
#include "course/lessons/work_record.hpp"
#include "course/source/tokens.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

const FileSet filesOfTheirOwn{{"engine/my_notes.cpp", "int myFavouriteNumber() { return 7; }\n"},
                              {"games/my-game/plan.txt", "Fish, but in space.\n"}};

// Somebody who takes the real course from day 1, and solves everything in their own words.
class Journey : public LessonCourse {
public:
    Journey() {
        for (const char* part : {"days", "final", "shared", "tests"}) {
            link(part);
        }
        succeed({"start", "1"});
        writeFileSet(root() / "work", filesOfTheirOwn);
    }

    void solve(int day) {
        for (const Exercise& exercise : readLesson(course_, day).exercises) {
            const std::string ours = readFile(course_.day(day).folder / exercise.file);
            const std::string solution =
                disguised(requireFunction({{exercise.file, ours}}, exercise).textIn(ours));
            const std::string helper = fmt::format(
                "// A helper of mine.\n[[maybe_unused]] static int myHelper{}() {{ return 1; }}\n",
                helpers_.size());

            std::string source = read("work/" + exercise.file);
            const Function stub = requireFunction({{exercise.file, source}}, exercise);
            source.replace(stub.begin, stub.end - stub.begin, helper + solution);
            write("work/" + exercise.file, source);
            solutions_[keyOf(exercise)] = solution;
            helpers_.emplace_back(exercise.file, helper);
        }
    }

    void takeEveryLesson(const CommandLine& next) {
        for (int day = 1; day <= lastDay(); ++day) {
            INFO("day " << day);
            solve(day);
            if (day < lastDay()) {
                succeed(next);
            }
        }
    }

    void checkThatTheirWorkIsThere() const {
        const FileSet files = work();
        for (const Exercise& exercise : standingExercises(lessonsThrough(course_, lastDay()))) {
            INFO(exercise.name);
            CHECK(contains(files.at(exercise.file), solutions_.at(keyOf(exercise))));
        }
        for (const auto& [file, helper] : helpers_) {
            INFO(file << "\n" << helper);
            CHECK(contains(files.at(file), trim(helper)));
        }
        for (const auto& [file, contents] : filesOfTheirOwn) {
            CHECK(files.at(file) == contents);
        }
    }

    // Take away what they wrote, and what is left must be our last day.
    void checkThatTheRestIsOurs() const {
        FileSet theirs = work();
        FileSet ours = solutionFiles(course_, lastDay());
        for (const Exercise& exercise : standingExercises(lessonsThrough(course_, lastDay()))) {
            for (FileSet* files : {&theirs, &ours}) {
                const Function function = requireFunction(*files, exercise);
                files->at(exercise.file).erase(function.begin, function.end - function.begin);
            }
        }
        for (const auto& [file, helper] : helpers_) {
            theirs.at(file) = replaceAll(theirs.at(file), trim(helper), "");
        }
        for (const auto& [file, contents] : ours) {
            INFO(file);
            CHECK((theirs.at(file) == contents || sameCode(withoutStandardIncludes(theirs.at(file)),
                                                           withoutStandardIncludes(contents))));
        }
    }

    void requireThatCheckPasses() const {
        const ProcessResult result = run({"check"}, {.mergeErrors = true});
        INFO(result.output);
        REQUIRE(result.succeeded());
    }

private:
    static std::string keyOf(const Exercise& exercise) {
        return fmt::format("{} {}{}", exercise.lesson, exercise.name, exercise.parameters);
    }

    // They keep those that ours has dropped, in case their solutions need them.
    static std::string withoutStandardIncludes(const std::string& source) {
        return replaceAll(source, "#include <", "// ");
    }

    int lastDay() const { return course_.days().back().day; }

    const Course course_ = realCourse();
    std::map<std::string, std::string> solutions_;
    std::vector<std::pair<std::string, std::string>> helpers_;  // file and text
};

}  // namespace

TEST_CASE("The whole course can be taken by next in one's own words with no conflict") {
    Journey journey;
    journey.takeEveryLesson({"next", "--yes"});
    CHECK(readWorkRecord(journey.root() / "work").day == 35);
    CHECK(readWorkRecord(journey.root() / "work").suppliedFunctions.empty());
    journey.checkThatTheirWorkIsThere();
    journey.checkThatTheRestIsOurs();
}

TEST_CASE("next stays on a failing lesson and moves on from a passing one") {
    Journey journey;
    const ProcessResult refused = journey.command({"next"});
    CHECK(refused.exitCode == 1);
    CHECK(contains(refused.output, "Staying on day 1"));
    CHECK(readWorkRecord(journey.root() / "work").day == 1);
    journey.solve(1);
    journey.succeed({"next"});
    CHECK(contains(journey.succeed({"status"}), "1  passed"));
}

TEST_CASE("The engine at the end of that journey passes every lesson", "[.slow]") {
    Journey journey;
    journey.takeEveryLesson({"next", "--yes"});
    journey.requireThatCheckPasses();
}

TEST_CASE("The engine on every day of that journey passes its lessons", "[.every-day]") {
    Journey journey;
    journey.takeEveryLesson({"next"});
    journey.requireThatCheckPasses();
}

}  // namespace course
