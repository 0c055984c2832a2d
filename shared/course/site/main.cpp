#include <cstdio>

#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/site/commands.hpp"
#include "course/site/html.hpp"
#include "course/site/output.hpp"
#include "course/site/site.hpp"

namespace course {
namespace {

// The address has been printed already, so having no browser is no failure.
void openInBrowser(const fs::path& page) {
    std::fflush(stdout);
    if (const std::optional<std::string> browser = environmentVariable("BROWSER")) {
        replaceProcess({*browser, page});
    }
#ifdef __APPLE__
    replaceProcess({"open", page});
#else
    const bool hasDisplay =
        environmentVariable("DISPLAY") || environmentVariable("WAYLAND_DISPLAY");
    if (hasDisplay && findProgram("xdg-open")) {
        replaceProcess({"xdg-open", page});
    }
#endif
}

int writeCourseSite(const Course& course, const Arguments& arguments) {
    const fs::path folder = fs::absolute(arguments.text("DIR", course.root() / "site"));
    checkCanHoldSite(folder);
    writeSite(folder, makeSite(course, course.stages()));
    fmt::print("Wrote the site. Open file://{}\n", escapePath((folder / "index.html").string()));
    if (arguments.has("--open")) {
        openInBrowser(folder / "index.html");
    }
    return 0;
}

// This copy of the site stays in the build folder, so it may show the learner's own code.
int openComparison(const Course& course, const Arguments& arguments) {
    const Stage from = course.stage(arguments.text("FROM"));
    const Stage to = course.stage(arguments.text("TO"));
    std::string page = fmt::format("compare.html#{}..{}", from.name, to.name);
    if (arguments.has("--game")) {
        page += escapePath("/games/" + arguments.text("--game"));
    }
    std::vector<Stage> stages = course.stages();
    if (fs::exists(course.work().engineFolder())) {
        stages.push_back(course.work());
    }

    FileSet site = makeSite(course, stages);
    // Programs that open a file drop the part after its "#".
    site["open.html"] = fmt::format(
        R"(<!doctype html><title>Daybreak</title><meta http-equiv="refresh" content="0; url={}">)",
        escapeHtml(page));
    const fs::path folder = course.buildFolder() / "site";
    writeSite(folder, site);
    fmt::print("file://{}/{}\n", escapePath(folder.string()), page);
    openInBrowser(folder / "open.html");
    return 0;
}

Command compareCommand() {
    return {.name = "compare",
            .summary = "Open two stages side by side, for `diff --html`",
            .parameters = {{"FROM", "the stage on the left"},
                           {"TO", "the stage on the right"},
                           {"[--game NAME]", "compare this game instead of the engine"}},
            .run = openComparison};
}

}  // namespace
}  // namespace course

int main(int argc, char** argv) {
    using namespace course;
    return runCommandLine(argc, argv, {siteCommand(writeCourseSite), compareCommand()});
}
