#include "course/lessons/lesson.hpp"

#include <algorithm>
#include <map>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/source/text_form.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

using TableRow = std::vector<std::string>;

std::map<int, fs::path> lessonFolders(const Course& course) {
    std::map<int, fs::path> folders;
    for (const std::string& name : listFolders(course.root() / "days")) {
        const fs::path folder = course.root() / "days" / name;
        const std::optional<int> day = parseInteger(split(name, '-').front());
        if (day && fs::exists(folder / "README.md")) {
            folders[*day] = folder;
        }
    }
    return folders;
}

int chooseLesson(const Course& course, const std::map<int, fs::path>& folders,
                 std::string_view name) {
    const std::optional<int> day = parseDayNumber(name);
    if (day && folders.contains(*day)) {
        return *day;
    }
    if (folders.empty()) {
        throw Error("there are no lessons in {}", (course.root() / "days").string());
    }
    const int last = folders.rbegin()->first;
    const std::string choices = fmt::format("choose {} to {}", folders.begin()->first, last);
    if (day > last && course.isEdition()) {
        throw Error("day {} is not in this edition; {}", name, choices);
    }
    throw Error("there is no lesson for day '{}'; {}", name, choices);
}

std::vector<TableRow> rowsUnder(const Lesson& lesson, const char* heading, std::size_t cells) {
    std::vector<TableRow> rows = tableRows(lesson.section(heading));
    for (const TableRow& row : rows) {
        if (row.size() != cells) {
            throw Error("under \"{}\", the row \"{}\" should have {} cells", heading,
                        join(row, " | "), cells);
        }
    }
    return rows;
}

ListedFunction readListedFunction(int day, const TableRow& row) {
    const std::string spelling = withoutBackticks(row[0]);
    const std::size_t call = spelling.find("operator()");
    const std::string name = spelling.substr(
        0, spelling.find('(', call == std::string::npos ? 0 : spelling.find(')', call)));
    return {day, name, spelling.substr(name.size()), withoutBackticks(row[1]), row[2]};
}

Exercise readExercise(int day, const TableRow& row) {
    Exercise exercise{readListedFunction(day, row)};
    const std::string& start = row[3];
    if (start == "empty") {
        exercise.stub = "";
    } else if (withoutBackticks(start) != start) {
        exercise.stub = withoutBackticks(start);
    } else if (start != "yesterday's") {
        throw Error("{} starts as \"{}\"; write empty, yesterday's, or statements in backticks",
                    exercise.name, start);
    }
    return exercise;
}

void readTables(Lesson& lesson) {
    for (const TableRow& row : rowsUnder(lesson, "Your task", 4)) {
        lesson.exercises.push_back(readExercise(lesson.day, row));
    }
    for (const TableRow& row : rowsUnder(lesson, "Replaced", 3)) {
        lesson.replaced.push_back(readListedFunction(lesson.day, row));
    }
}

bool endsInName(const std::string& qualified, std::string_view name) {
    return ("::" + qualified).ends_with("::" + std::string(name));
}

}  // namespace

bool ListedFunction::answersTo(std::string_view spelling) const {
    return endsInName(name, spelling) || endsInName(name + parameters, spelling);
}

bool ListedFunction::isSameAs(const ListedFunction& other) const {
    return file == other.file && (endsInName(name, other.name) || endsInName(other.name, name)) &&
           (parameters.empty() || other.parameters.empty() ||
            sameCode(parameters, other.parameters));
}

std::optional<Function> ListedFunction::findIn(std::string_view source) const {
    return findFunction(source, name, parameters);
}

std::string Lesson::section(std::string_view heading) const {
    const auto found = std::ranges::find(sections, heading, &MarkdownSection::heading);
    return found == sections.end() ? "" : found->text;
}

bool Lesson::lists(const ListedFunction& function) const {
    const auto isIt = [&](const ListedFunction& row) { return row.isSameAs(function); };
    return std::ranges::any_of(exercises, isIt) || std::ranges::any_of(replaced, isIt);
}

std::vector<int> lessonDays(const Course& course) {
    std::vector<int> days;
    for (const auto& [day, folder] : lessonFolders(course)) {
        days.push_back(day);
    }
    return days;
}

int lessonDay(const Course& course, std::string_view name) {
    return chooseLesson(course, lessonFolders(course), name);
}

Lesson readLesson(const Course& course, int day) {
    const std::map<int, fs::path> folders = lessonFolders(course);
    Lesson lesson{day, folders.at(chooseLesson(course, folders, std::to_string(day)))};
    const std::string text = plainText(readFile(lesson.readme()));
    const std::string heading = text.substr(0, text.find('\n'));
    lesson.title = trim(heading.substr(heading.find(':') + 1));
    lesson.sections = markdownSections(text);
    lesson.hints = foldedBlocks(lesson.section("Hints"));
    try {
        readTables(lesson);
    } catch (const Error& error) {
        throw Error("{}: {}", course.display(lesson.readme()), error.what());
    }
    return lesson;
}

std::vector<Lesson> lessonsThrough(const Course& course, int day) {
    std::vector<Lesson> lessons;
    for (const int each : lessonDays(course)) {
        if (each <= day) {
            lessons.push_back(readLesson(course, each));
        }
    }
    return lessons;
}

std::vector<Exercise> standingExercises(const std::vector<Lesson>& lessons) {
    std::vector<Exercise> standing;
    for (const Lesson& lesson : lessons) {
        std::erase_if(standing, [&](const Exercise& earlier) { return lesson.lists(earlier); });
        standing.insert(standing.end(), lesson.exercises.begin(), lesson.exercises.end());
    }
    return standing;
}

std::optional<fs::path> lessonTestFile(const Course& course, int day) {
    const fs::path folder = course.root() / "tests/lessons";
    for (const fs::path& file : listFiles(folder)) {
        if (file.extension() == ".cpp" && file.string().starts_with(fmt::format("{:02}_", day))) {
            return folder / file;
        }
    }
    return std::nullopt;
}

}  // namespace course
