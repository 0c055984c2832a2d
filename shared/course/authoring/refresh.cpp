#include <fmt/format.h>

#include <algorithm>

#include "course/authoring/actions.hpp"
#include "course/authoring/scope.hpp"
#include "course/authoring/screenshots.hpp"
#include "course/authoring/tables.hpp"
#include "course/base/build.hpp"
#include "course/base/parallel.hpp"

namespace course {
namespace {

// One that still looks the same is kept, so that another machine's fonts cause no churn.
void refreshScreenshot(const Course& course, const Stage& day) {
    const TemporaryFolder folder;
    const fs::path picture = folder.path() / "screenshot.png";
    drawScreenshot(course, day, picture);
    if (!screenshotMatches(day, picture)) {
        writeFile(day.folder / "screenshot.png", readFile(picture));
        fmt::print("Refreshed {}\n", course.display(day.folder / "screenshot.png"));
    }
}

}  // namespace

int refreshCourse(const Course& course, const Arguments& arguments) {
    requireWholeCourse(course, "refresh");
    std::vector<Stage> days = chosenStages(course, arguments);
    std::erase_if(days, [](const Stage& stage) { return !stage.isDay(); });
    refreshTables(course, days);
    if (!arguments.has("--quick")) {
        std::vector<std::string> programs(days.size());
        std::transform(days.begin(), days.end(), programs.begin(), stageTarget);
        ensureBuilt(course, Build::Debug, programs);
        parallelFor(days.size(),
                    [&](std::size_t index) { refreshScreenshot(course, days[index]); });
    }
    fmt::print("Up to date.\n");
    return 0;
}

}  // namespace course
