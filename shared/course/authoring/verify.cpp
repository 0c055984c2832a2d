#include <fmt/format.h>

#include <functional>
#include <optional>

#include "course/authoring/actions.hpp"
#include "course/authoring/checks/built_checks.hpp"
#include "course/authoring/checks/checks.hpp"
#include "course/authoring/scope.hpp"
#include "course/base/parallel.hpp"
#include "course/base/terminal.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

struct Check {
    std::string name{};
    std::function<Problems()> run{};
};

// `built` is null for a quick run.
void addDayChecks(const Course& course, const Stage& day, const BuiltChecks* built,
                  std::vector<Check>& checks) {
    const auto add = [&](const char* name, Problems (*check)(const Course&, const Stage&)) {
        checks.push_back({day.name + " " + name, [=, &course] { return check(course, day); }});
    };
    add("README", checkReadme);
    add("sources", checkSources);
    if (!fs::exists(day.folder / "README.md")) {
        return;  // every other check would only say so again
    }
    add("changes", checkChangesTable);
    add("lasting edits", checkNothingIsUndone);
    add("exercises", checkExercises);
    add("earlier exercises", checkEarlierExercises);
    add("tests", checkLessonTests);
    if (built != nullptr) {
        checks.push_back({day.name + " starter", [=] { return built->checkStarter(day); }});
        checks.push_back({day.name + " screenshot", [=] { return built->checkScreenshot(day); }});
    }
}

std::vector<Check> checksFor(const Course& course, const std::vector<Stage>& stages,
                             const BuiltChecks* built) {
    std::vector<Check> checks;
    for (const Stage& stage : stages) {
        if (stage.isDay()) {
            addDayChecks(course, stage, built, checks);
        } else {
            checks.push_back({"final sources", [&] { return checkSources(course, stage); }});
            checks.push_back({"final engine", [&] { return checkFinalEngine(course, stage); }});
            checks.push_back({"topics", [&] { return checkTopics(course); }});
            checks.push_back({"links", [&] { return checkManualLinks(course); }});
        }
    }
    return checks;
}

std::vector<Problems> runChecks(const std::vector<Check>& checks) {
    std::vector<Problems> found(checks.size());
    Progress progress("Verifying", checks.size());
    parallelFor(checks.size(), [&](std::size_t index) {
        try {
            found[index] = checks[index].run();
        } catch (const std::exception& error) {
            found[index] = {error.what()};
        }
        progress.advance(checks[index].name);
    });
    return found;
}

}  // namespace

int verifyCourse(const Course& course, const Arguments& arguments) {
    requireWholeCourse(course, "verify");
    const std::vector<Stage> stages = chosenStages(course, arguments);
    std::optional<BuiltChecks> built;
    if (!arguments.has("--quick")) {
        built.emplace(course, stages);
    }
    const std::vector<Check> checks = checksFor(course, stages, built ? &*built : nullptr);
    const std::vector<Problems> found = runChecks(checks);

    std::size_t failed = 0;
    for (std::size_t index = 0; index < checks.size(); ++index) {
        if (!found[index].empty()) {
            ++failed;
            fmt::print("{}{}\n      {}\n", styled(Style::Red, "FAIL  "), checks[index].name,
                       replaceAll(join(found[index], "\n"), "\n", "\n      "));
        }
    }
    fmt::print("{} passed, {} failed\n", checks.size() - failed, failed);
    return failed == 0 ? 0 : 1;
}

}  // namespace course
