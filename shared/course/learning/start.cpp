#include "course/base/error.hpp"
#include "course/check/workspace.hpp"
#include "course/learning/actions.hpp"
#include "course/learning/briefing.hpp"
#include "course/learning/kept_starter.hpp"
#include "course/learning/workspace.hpp"
#include "course/lessons/starter.hpp"
#include "course/lessons/work_record.hpp"

namespace course {

int startLesson(const Course& course, const Arguments& arguments) {
    const Lesson lesson = readLesson(course, lessonDay(course, arguments.text("DAY")));
    const fs::path work = course.work().folder;
    if (fs::exists(work) && !(fs::is_directory(work) && fs::is_empty(work))) {
        throw Error(
            "work/ already exists, and start never overwrites it; go on with ./course next, or "
            "move work/ elsewhere to start afresh");
    }

    // The folder appears whole or not at all.
    const TemporaryFolder temporary(course.root());
    const fs::path fresh = temporary.path() / "work";
    const FileSet starter = starterFiles(course, lesson.day);
    writeFileSet(fresh, starter);
    writeFile(fresh / keptStarterName, packStarter(lesson.day, starter, starter));
    writeFile(fresh / WorkRecord::fileName,
              formatWorkRecord({.day = lesson.day, .firstDay = lesson.day}));
    fs::remove(unfinishedChangeFile(course));  // it was about an earlier work/
    fs::rename(fresh, work);
    writeCompileCommands(course);

    printLessonTitle(lesson);
    fmt::print("Your own engine is now in work/{}.\n",
               lesson.day > 1 ? ", with the earlier lessons supplied ready-made" : "");
    printBriefing(course, lesson);
    return 0;
}

}  // namespace course
