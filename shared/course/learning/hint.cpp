#include <fmt/format.h>

#include "course/base/terminal.hpp"
#include "course/learning/actions.hpp"
#include "course/learning/workspace.hpp"

namespace course {
namespace {

void printHint(const Folded& hint) {
    fmt::print("{}\n\n{}\n\n", styled(Style::Bold, hint.summary), hint.text);
}

}  // namespace

int showHint(const Course& course, const Arguments& /*arguments*/) {
    Workspace workspace(course);
    WorkRecord record = workspace.record();
    const Lesson lesson = readLesson(course, record.day);
    const int count = static_cast<int>(lesson.hints.size());
    int& shown = record.hintsShown[record.day];

    if (shown < count) {
        printHint(lesson.hints[shown++]);
        workspace.saveRecord(record);
    } else {
        for (const Folded& hint : lesson.hints) {
            printHint(hint);
        }
    }
    if (shown < count) {
        fmt::print("{} more to come: ./course hint\n", count - shown);
    } else {
        fmt::print(
            "There are no more hints. Still stuck? ./course solve FUNCTION fills in ours.\n");
    }
    return 0;
}

}  // namespace course
