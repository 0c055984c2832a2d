// edit-to-verdict: from saving one .cpp file to knowing whether every lesson passes.
#include <fmt/format.h>

#include "bench/framework/bench.hpp"
#include "bench/judging/workbench.hpp"
#include "course/base/build.hpp"
#include "course/base/text.hpp"
#include "course/judge/sources.hpp"
#include "course/lessons/lesson.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;

// The project that a learner might write: Meson's defaults, and a line for each file. Our own
// libraries are archives, so that only what a day uses is linked.
std::string plainProject(const fs::path& root, int day) {
    const auto listed = [&](const std::string& folder, const auto& isWanted) {
        std::string names;
        for (const fs::path& file : course::listFiles(root / folder)) {
            if (file.extension() == ".cpp" && isWanted(file.string())) {
                names += fmt::format("'{}/{}', ", folder, file.string());
            }
        }
        return names;
    };
    const auto any = [](const std::string& /*file*/) { return true; };
    std::string sources = listed("work/engine", any);
    for (const std::string& game :
         course::gamesTestedBy(course::lessonTests(realCourse(), 1, day))) {
        sources += listed("work/games/" + game, any);
    }
    sources +=
        listed("tests/lessons", [&](const std::string& file) { return std::stoi(file) <= day; });
    sources += listed("tests/harness",
                      [](const std::string& file) { return !course::contains(file, "/"); });
    return fmt::format(R"(project('plain', 'cpp', default_options: ['cpp_std=c++20'])
needs = []
foreach name : ['threads', 'catch2', 'sdl2', 'SDL2_ttf', 'SDL2_image', 'SDL2_mixer', 'pugixml', 'zlib', 'libzstd']
  needs += dependency(name)
endforeach
ours = ['{0}/shared/platform/libplatform-sdl.a', '{0}/shared/formats/libformats.a', '{0}/shared/platform/libplatform.a']
test('lessons', executable('lessons', {1}
  include_directories: include_directories('work', 'shared', 'tests'),
  link_args: ours, dependencies: needs), timeout: 600)
)",
                       course::buildFolder(realCourse(), course::Build::Debug).string(), sources);
}

Result editToVerdict(int day) {
    const course::Course& real = realCourse();
    const course::TemporaryFolder root;
    for (const char* part : {"days", "shared", "tests"}) {
        fs::create_symlink(real.root() / part, root.path() / part);
    }
    course::FileSet work = solvedWork(day);
    course::writeFileSet(root.path() / "work", work);
    course::writeFile(root.path() / "meson.build", plainProject(root.path(), day));
    const std::string file = course::readLesson(real, day).exercises.back().file;
    const auto save = [&] {
        std::string source = work.at(file);
        makeUnique(source);
        course::writeFile(root.path() / "work" / file, source);
    };

    const course::ProcessOptions here{.folder = root.path(),
                                      .environment = {{"DAYBREAK_ROOT", root.path()},
                                                      {"DAYBREAK_BUILD", real.buildFolder()},
                                                      {"CCACHE_DISABLE", "1"}}};
    const fs::path tool = course::builtFile(real, course::Build::Debug, "shared/course/course");
    // The script always means the real checkout, so its share of the time is taken there.
    const Timed ours = [&] {
        save();
        return wallSecondsOf({real.root() / "course", "--help"}) +
               wallSecondsOf({tool, "check"}, here);
    };
    const Timed meson = [&] {
        save();
        return wallSecondsOf({"meson", "test", "-C", "plain"}, here);
    };
    ours();
    course::runChecked({"meson", "setup", "plain"}, here);
    meson();

    Result result = race(ours, "plain Meson", meson);
    result.target = 2;
    result.note = fmt::format("saving {}; both pass lessons 1 to {}", file, day);
    return result;
}

}  // namespace

void addCheckRows(Rows& rows) {
    for (const int day : {9, 22, 35}) {
        rows.push_back(
            {fmt::format("edit-to-verdict-{}", day), [day] { return editToVerdict(day); }});
    }
}

}  // namespace bench
