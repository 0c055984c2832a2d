#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "course/authoring/checks/checks.hpp"
#include "course/base/changes.hpp"
#include "course/base/text.hpp"
#include "course/source/file_set.hpp"

namespace course {
namespace {

struct ForbiddenText {
    std::string_view text;
    const char* description;
};

constexpr std::array<ForbiddenText, 7> forbiddenTexts{{
    {"//@", "a marker"},
    {"#if DAY", "a switch between days"},
    {"#ifdef DAY", "a switch between days"},
    {"TODO", "a TODO, which only starters have"},
    {"<<<<<<< ", "a conflict marker"},
    {"#include <SDL", "an SDL header, which only the platform may include"},
    {"#include \"SDL", "an SDL header, which only the platform may include"},
}};

// Where the text says "day 9", "Day 9" or "day09".
std::size_t findDayNumber(std::string_view text) {
    for (std::size_t at = text.find("ay", 1); at != std::string::npos;
         at = text.find("ay", at + 1)) {
        const std::size_t digit = text.find_first_not_of(' ', at + 2);
        const bool beginsWord =
            at == 1 || std::isalpha(static_cast<unsigned char>(text[at - 2])) == 0;
        if ((text[at - 1] == 'd' || text[at - 1] == 'D') && beginsWord && digit < text.size() &&
            std::isdigit(static_cast<unsigned char>(text[digit])) != 0) {
            return at;
        }
    }
    return std::string::npos;
}

void checkSourceText(const std::string& shownAs, std::string_view text, Problems& problems) {
    const auto report = [&](std::size_t at, const char* description) {
        if (at != std::string::npos) {
            const auto line = std::ranges::count(text.substr(0, at), '\n') + 1;
            problems.push_back(fmt::format("{}:{} has {}", shownAs, line, description));
        }
    };
    for (const ForbiddenText& forbidden : forbiddenTexts) {
        report(text.find(forbidden.text), forbidden.description);
    }
    report(findDayNumber(text), "a day's number; say what the code does instead");
}

}  // namespace

Problems checkSources(const Course& course, const Stage& stage) {
    Problems problems;
    for (const auto& entry : fs::recursive_directory_iterator(stage.folder)) {
        const std::string shownAs = course.display(entry.path());
        const bool isSource = entry.is_regular_file() && entry.path().parent_path() != stage.folder;
        if (entry.is_symlink()) {
            problems.push_back(shownAs + " is a link; a stage holds real files");
        } else if (const std::string text = isSource ? readFile(entry) : ""; !isBinary(text)) {
            checkSourceText(shownAs, text, problems);
        }
    }
    std::ranges::sort(problems);
    return problems;
}

Problems checkNothingIsUndone(const Course& course, const Stage& day) {
    const std::vector<Stage> stages = course.stages();
    const auto today = std::ranges::find(stages, day.day, &Stage::day);
    if (today == stages.begin() || today + 1 == stages.end()) {
        return {};
    }
    const FileSet before = readFileSet((today - 1)->folder, "engine");
    const FileSet after = readFileSet((today + 1)->folder, "engine");
    Problems problems;
    for (const auto& [path, contents] : readFileSet(day.folder, "engine")) {
        const std::optional<std::string> earlier = contentsOf(before, path);
        if (earlier && earlier != contents && earlier == contentsOf(after, path)) {
            problems.push_back(fmt::format("{} is edited on this day alone; ./course carry {}",
                                           course.display(day.folder / path), day.day));
        }
    }
    return problems;
}

Problems checkFinalEngine(const Course& course, const Stage& stage) {
    const Stage& last = course.days().at(course.days().size() - 1);
    Problems problems;
    for (const FileChange& change :
         countChanges({"engine", last.engineFolder(), stage.engineFolder()})) {
        problems.push_back(
            fmt::format("final/{} is not day {}'s; make the edit on a day, and ./course carry it",
                        change.file, last.day));
    }
    return problems;
}

}  // namespace course
