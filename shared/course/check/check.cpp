#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "course/base/error.hpp"
#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/check/commands.hpp"
#include "course/check/pictures.hpp"
#include "course/check/sanitizers.hpp"
#include "course/check/tutor.hpp"
#include "course/check/workspace.hpp"
#include "course/lessons/work_record.hpp"

namespace course {
namespace {

// One look at the learner's work as it is now.
class Check {
public:
    Check(const Course& course, const Judge& judge, bool sanitized)
        : course_(course),
          judge_(judge),
          today_(readLesson(course, readWorkRecord(course.work().folder).day)),
          files_(lessonTests(course, 1, today_.day)),
          work_(readWork(course, today_, gamesTestedBy(files_))) {
        work_.plainHeaders =
            judge.plainHeaders(work_.sources, readBaseline(today_, gamesTestedBy(files_)), files_);
        work_.mode = sanitized ? Mode::Sanitized : Mode::Engine;
        if (files_.empty() || files_.back().lesson != today_.day) {
            throw Error("tests/lessons has no tests for day {}", today_.day);
        }
    }

    // Returns whether everything passes.
    bool run() {
        fmt::print("{}\n\n",
                   styled(Style::Bold, fmt::format("Day {}: {}", today_.day, today_.title)));
        std::fflush(stdout);
        program_ = judge_.build(work_, files_);
        if (!program_.engineErrors.empty()) {
            fmt::print("{}\n\n{}\n", withWorkPaths(program_.engineErrors),
                       styled(Style::Red,
                              "Your engine does not compile yet. Start with the first error."));
            return false;
        }
        const std::vector<TestResult> results = runLessons();
        const auto failure =
            std::find_if_not(results.begin(), results.end(),
                             [](const TestResult& result) { return result.passed(); });
        if (failure != results.end()) {
            explain(*failure);
        }
        printSummary(results, failure == results.end());
        return failure == results.end();
    }

private:
    // Batch 0 is today's lesson. The earlier ones are dealt out among the rest, one for each core.
    std::vector<std::vector<LessonTest>> batches() const {
        std::vector<std::vector<LessonTest>> batches(1 + defaultJobs());
        std::size_t dealt = 0;
        for (const LessonTest& test : testsIn(files_)) {
            batches[test.lesson == today_.day ? 0 : 1 + dealt++ % (batches.size() - 1)].push_back(
                test);
        }
        return batches;
    }

    // The results, earliest lesson first. Today's are shown as soon as they are known.
    std::vector<TestResult> runLessons() const {
        const std::vector<std::vector<LessonTest>> tests = batches();
        std::vector<std::vector<TestResult>> results(tests.size());
        parallelFor(tests.size(), [&](std::size_t batch) {
            results[batch] = program_.run(
                tests[batch],
                {.mostTimeouts = 1, .together = batch > 0, .outputKept = outputKept()});
            if (batch == 0) {
                printChecklist(tests[0], results[0]);
                std::fflush(stdout);
            }
        });
        std::vector<TestResult> all;
        for (std::size_t turn = 0; turn < tests[1].size(); ++turn) {
            for (std::size_t batch = 1; batch < results.size(); ++batch) {
                if (turn < results[batch].size()) {
                    all.push_back(results[batch][turn]);
                }
            }
        }
        printEarlierLessons(all, today_.day);
        all.insert(all.end(), results[0].begin(), results[0].end());
        return all;
    }

    std::size_t outputKept() const {
        return program_.isSanitized ? sanitizerOutputSize : RunOptions().outputKept;
    }

    // Replaces what is known of a crash with what the sanitizers can tell, if they see it too.
    std::vector<Place> diagnoseCrash(TestResult& crash) const {
        TestProgram rebuilt;
        TestResult again = crash;
        if (!program_.isSanitized) {
            fmt::print("\nRebuilding with sanitizers to find the cause of the crash...\n");
            std::fflush(stdout);
            Submission sanitized = work_;
            sanitized.mode = Mode::Sanitized;
            rebuilt = judge_.build(sanitized, files_);
            again = rebuilt.run({crash.test}, {.outputKept = sanitizerOutputSize}).front();
        }
        const auto fault = readMemoryFault(program_.isSanitized ? program_ : rebuilt, again.output);
        if (!fault) {
            return {};
        }
        crash.cause = fault->cause;
        crash.stack = again.stack;
        crash.output = program_.isSanitized ? "" : crash.output;
        return fault->destroyedAt;
    }

    void explain(TestResult failure) const {
        const bool isFault = failure.cause.starts_with("crashed");
        const std::vector<Place> destroyedAt =
            isFault ? diagnoseCrash(failure) : std::vector<Place>();
        Tutor(course_, today_.day, work_.sources).explain(failure, destroyedAt);
        std::fflush(stdout);
        if (failure.verdict == Verdict::Failed) {
            if (const auto pictures = savePictures(course_, judge_, program_, failure.test)) {
                printField("Pictures", fmt::format("{} and {}", course_.display(pictures->expected),
                                                   course_.display(pictures->actual)));
            }
        }
        if (!program_.warnings.empty()) {
            fmt::print("\n{}\n{}\n", styled(Style::Yellow, "The compiler also warned:"),
                       withWorkPaths(program_.warnings));
        }
    }

    void printSummary(const std::vector<TestResult>& results, bool allPass) const {
        const std::vector<LessonTest> rules = batches().front();
        const auto passed =
            std::count_if(results.begin(), results.end(), [&](const TestResult& result) {
                return result.test.lesson == today_.day && result.passed();
            });
        const std::string count = fmt::format("{} of today's {} rules hold.", passed, rules.size());
        if (allPass) {
            fmt::print("\n{} Play it with `./course run work`, then go on with `./course next`.\n",
                       styled(Style::Green, count));
        } else {
            fmt::print("\n{} For a nudge: `./course hint`.\n", styled(Style::Red, count));
        }
    }

    const Course& course_;
    const Judge& judge_;
    Lesson today_;
    std::vector<TestFile> files_;
    Submission work_;
    TestProgram program_;
};

bool checkOnce(const Course& course, const Judge& judge, bool sanitized) {
    Check check(course, judge, sanitized);
    writeCompileCommands(course);
    return check.run();
}

// Contents rather than dates or change events, so that it works with any editor and file system.
// Nothing while a file is between its old name and its new.
std::optional<FileSet> workAsSaved(const Course& course) {
    try {
        const fs::path work = course.work().folder;
        const std::vector<std::string> games = listFolders(work / "games");
        FileSet files = readSources(work, {games.begin(), games.end()});
        files["day"] = std::to_string(readWorkRecord(work).day);
        return files;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

// Waits for a change, and then for it to stop, since an editor may save in several steps.
std::optional<FileSet> awaitSave(const Course& course, const std::optional<FileSet>& checked) {
    using namespace std::chrono_literals;
    std::optional<FileSet> previous = checked;
    while (true) {
        std::this_thread::sleep_for(previous == checked ? 150ms : 30ms);
        std::optional<FileSet> current = workAsSaved(course);
        if (current != checked && current == previous) {
            return current;
        }
        previous = std::move(current);
    }
}

[[noreturn]] void watchWork(const Course& course, const Judge& judge, bool sanitized) {
    for (auto saved = workAsSaved(course);; saved = awaitSave(course, saved)) {
        fmt::print("{}", useColor() ? "\033[H\033[2J" : "\n");
        try {
            checkOnce(course, judge, sanitized);
        } catch (const std::exception& error) {
            fmt::print("course: {}\n", error.what());
        }
        fmt::print("{}\n", styled(Style::Dim, "Watching work/ for the next save. Ctrl-C stops."));
        std::fflush(stdout);
    }
}

int checkWork(const Course& course, const Arguments& arguments) {
    // Say that there is no work/ before spending any time on the compiler.
    readWorkRecord(course.work().folder);
    const Judge judge(course);
    if (arguments.has("--watch")) {
        watchWork(course, judge, arguments.has("--sanitize"));
    }
    return checkOnce(course, judge, arguments.has("--sanitize")) ? 0 : 1;
}

}  // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = "Test your engine against today's lesson and all before it",
            .parameters = {{"[--watch]", "check again whenever a file is saved"},
                           {"[--sanitize]", "also catch misuse of memory that does not crash"}},
            .examples = {"check", "check --watch"},
            .run = checkWork,
            .details =
                "It lists today's rules, then explains the first failure. The exit status is "
                "0 if all pass, and 1 if not.\nIt also writes compile_commands.json, for "
                "your editor."};
}

}  // namespace course
