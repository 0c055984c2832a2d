#include "course/authoring/edition.hpp"

#include <fmt/format.h>

#include <array>

#include "course/authoring/tables.hpp"
#include "course/base/text.hpp"
#include "course/check/pictures.hpp"
#include "course/lessons/starter.hpp"

namespace course {
namespace {

constexpr std::array partsOfEveryEdition{
    "course",         "meson.build",      "meson_options.txt", "LICENSE",
    ".gitignore",     ".gitattributes",   ".clang-format",     ".clang-tidy",
    "shared",         "docs/learners.md", "tests/meson.build", "tests/harness",
    "tests/platform", "tests/formats"};

void takeIfPresent(const Course& course, const fs::path& part, const fs::path& edition) {
    if (fs::exists(course.root() / part)) {
        copyTree(course.root() / part, edition / part);
    }
}

// Their names begin with their day, as in 09_separating_axis.cpp.
void takeTestsThrough(const Course& course, const fs::path& tests, int day,
                      const fs::path& edition) {
    for (const fs::path& file : listFiles(course.root() / tests)) {
        const std::optional<int> number = parseInteger(split(file.string(), '_').front());
        if (number && *number <= day) {
            takeIfPresent(course, tests / file, edition);
        }
    }
}

void takeUnsolvedLesson(const Course& course, int day, const fs::path& edition) {
    const Lesson lesson = readLesson(course, day);
    for (const fs::path& file : listFiles(lesson.folder)) {
        const fs::path type = file.extension();
        if (!file.has_parent_path() && (type == ".md" || type == ".png" || type == ".svg")) {
            takeIfPresent(course, course.display(lesson.folder / file), edition);
        }
    }
    writeFileSet(edition / course.display(readyMadeStarter(lesson)), starterFiles(course, day));
    if (lessonTestFile(course, day)) {
        writeExpectedPictures(course, day, edition / "tests/pictures");
    }
}

std::string editionReadme(const Course& edition) {
    const Lesson newest = readLesson(edition, lessonDays(edition).back());
    const std::string demonstration =
        edition.days().empty() ? "" : "./course run       # play the newest finished day\n";
    return fmt::format(R"(# Daybreak

Build a 2D game engine in C++20, a day at a time. This edition goes as far as
[day {0}: {1}]({2}).

![Day {0}]({3})

```sh
{4}./course start 1   # begin your own engine in work/; any day up to {0} will do
./course check     # get a verdict on it
./course next      # go on to the next lesson, keeping your code
```

The first command installs any missing packages, after asking. [TOPICS.md](TOPICS.md) lists the
lessons, and [docs/learners.md](docs/learners.md) explains how to take them.
)",
                       newest.day, newest.title, edition.display(newest.readme()),
                       edition.display(newest.folder / "screenshot.png"), demonstration);
}

}  // namespace

void writeEdition(const Course& course, int through, const fs::path& folder) {
    for (const char* part : partsOfEveryEdition) {
        takeIfPresent(course, part, folder);
    }
    for (const Stage& day : course.days()) {
        if (day.day <= through) {
            takeIfPresent(course, course.display(day.folder), folder);
        } else if (day.day == through + 1) {
            takeUnsolvedLesson(course, day.day, folder);
        }
    }
    takeTestsThrough(course, "tests/lessons", through + 1, folder);
    takeTestsThrough(course, "tests/games", through, folder);

    const Course edition(folder);
    writeFile(folder / "TOPICS.md", currentTopics(edition, readFile(course.root() / "TOPICS.md")));
    writeFile(folder / "README.md", editionReadme(edition));
}

}  // namespace course
