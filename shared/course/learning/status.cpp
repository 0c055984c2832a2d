#include <fmt/format.h>

#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/learning/actions.hpp"
#include "course/learning/briefing.hpp"
#include "course/learning/workspace.hpp"

namespace course {
namespace {

struct Standing {
    const char* word;
    Style style;
};

Standing standingOf(const WorkRecord& record, int day) {
    if (day >= record.day) {
        return day == record.day ? Standing{"today", Style::Bold} : Standing{"to come", Style::Dim};
    }
    if (record.lessonWasSupplied(day)) {
        return {"supplied", Style::Cyan};
    }
    return day <= record.passedThrough ? Standing{"passed", Style::Green}
                                       : Standing{"moved on", Style::Yellow};
}

std::string helpTaken(const WorkRecord& record, int day) {
    std::vector<std::string> help;
    if (const auto hints = record.hintsShown.find(day); hints != record.hintsShown.end()) {
        help.push_back(fmt::format("{} hint{}", hints->second, hints->second == 1 ? "" : "s"));
    }
    for (const SuppliedFunction& function : record.suppliedFunctions) {
        if (function.lesson == day) {
            help.push_back(function.name + " supplied");
        }
    }
    return help.empty() ? "" : "  (" + join(help, ", ") + ")";
}

}  // namespace

int showStatus(const Course& course, const Arguments& /*arguments*/) {
    const WorkRecord record = Workspace(course).record();
    const Lesson today = readLesson(course, record.day);
    const std::vector<int> days = lessonDays(course);
    for (const int day : days) {
        const Standing standing = standingOf(record, day);
        const std::string line =
            fmt::format("{:>3}  {:<9} {}", day, standing.word, readLesson(course, day).title);
        fmt::print("{}{}\n", styled(standing.style, line), helpTaken(record, day));
    }
    fmt::print("\nYou are on day {} of {}{}.\n", record.day, days.back(),
               course.isEdition() ? " in this edition" : "");
    printBriefing(course, today);
    return 0;
}

}  // namespace course
