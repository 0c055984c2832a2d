#include "course/base/build.hpp"

#include "course/base/error.hpp"
#include "course/base/parallel.hpp"
#include "course/base/process.hpp"

namespace course {
namespace {

// The scripts are shared with `./course`, which needs them before there is a tool. They report on
// standard error.
bool runBuildScript(const Course& course, const char* script, const CommandLine& arguments) {
    CommandLine command{"sh", fs::path(DAYBREAK_SOURCE) / "shared/build" / script};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return runProcess(command, {.environment = {{"DAYBREAK_BUILD", course.buildFolder()},
                                                {"DAYBREAK_JOBS", std::to_string(defaultJobs())}},
                                .capture = false})
        .succeeded();
}

const char* buildName(Build build) {
    return build == Build::Debug ? "debug" : "release";
}

}  // namespace

fs::path buildFolder(const Course& course, Build build) {
    return course.buildFolder() / buildName(build);
}

void ensureBuilt(const Course& course, Build build, const std::vector<std::string>& targets) {
    CommandLine arguments{buildName(build)};
    arguments.insert(arguments.end(), targets.begin(), targets.end());
    if (!targets.empty() && !runBuildScript(course, "build.sh", arguments)) {
        throw Error("the build failed; its messages are above");
    }
}

fs::path builtFile(const Course& course, Build build, const std::string& target) {
    ensureBuilt(course, build, {target});
    return buildFolder(course, build) / target;
}

std::string stageTarget(const Stage& stage) {
    return "shared/stages/" + stage.name;
}

void reconfigure(const Course& course, Build build) {
    ensureBuilt(course, build, {"reconfigure"});
}

void ensurePackages(const Course& course, const std::vector<std::string>& groups) {
    if (!runBuildScript(course, "packages.sh", groups)) {
        throw Error("some packages are missing; see above");
    }
}

}  // namespace course
