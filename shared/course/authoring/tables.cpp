#include "course/authoring/tables.hpp"

#include "course/base/changes.hpp"
#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/lessons/lesson.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

constexpr const char* topicsHeader =
    "| Day | Lesson | You write | Games | Tests | Picture |\n|---:|---|---|---|---|---|\n";

// The text with `table` in place of the one that has the same first line.
std::string withTable(std::string text, const std::string& table, const std::string& place) {
    const std::string header = table.substr(0, table.find('\n'));
    const std::size_t found = text.find('\n' + header + '\n');
    if (found == std::string::npos) {
        throw Error("{} needs a table that begins {}", place, header);
    }
    std::size_t end = found + 1;
    while (end < text.size() && text[end] == '|') {
        end = std::min(text.find('\n', end), text.size() - 1) + 1;
    }
    return text.replace(found + 1, end - found - 1, table);
}

std::string changesTable(const Course& course, const Stage& day) {
    const std::optional<Stage> before = course.before(day);
    std::string table = "| File | Added | Removed |\n|---|---:|---:|\n";
    for (const FileChange& change : countChanges(
             {"engine", before ? before->engineFolder() : fs::path(), day.engineFolder()})) {
        table += fmt::format("| `{}` | {} | {} |\n", change.file, change.added, change.removed);
    }
    return table;
}

std::string topicRow(const Course& course, const Lesson& lesson) {
    std::vector<std::string> names;
    names.reserve(lesson.exercises.size());
    for (const Exercise& exercise : lesson.exercises) {
        names.push_back('`' + exercise.name + '`');
    }
    const std::string games = join(Stage{.folder = lesson.folder}.games(), ", ");
    const std::optional<fs::path> tests = lessonTestFile(course, lesson.day);
    return fmt::format("| {} | [{}]({}) | {} | {} | {} | [picture]({}) |\n", lesson.day,
                       lesson.title, course.display(lesson.readme()), join(names, ", "), games,
                       tests ? fmt::format("[tests]({})", course.display(*tests)) : "",
                       course.display(lesson.folder / "screenshot.png"));
}

std::string topicRows(const Course& course, const std::string& heading) {
    const std::vector<std::string> words = split(split(heading, ':').front(), ' ');
    const std::optional<int> first = words.size() == 4 ? parseInteger(words[1]) : std::nullopt;
    const std::optional<int> last = parseInteger(words.back());
    if (!first || !last) {
        throw Error("TOPICS.md: the heading \"{}\" should begin like \"Days 1 to 8:\"", heading);
    }
    std::string rows;
    for (const int day : lessonDays(course)) {
        if (day >= *first && day <= *last) {
            rows += topicRow(course, readLesson(course, day));
        }
    }
    return rows;
}

void rewriteIfChanged(const Course& course, const fs::path& file, const std::string& text) {
    if (writeFileIfChanged(file, savedLike(readFile(file), text))) {
        fmt::print("Refreshed {}\n", course.display(file));
    }
}

}  // namespace

std::string currentReadme(const Course& course, const Stage& day) {
    const fs::path file = day.folder / "README.md";
    return withTable(plainText(readFile(file)), changesTable(course, day), course.display(file));
}

std::string currentTopics(const Course& course, const std::string& topics) {
    std::string current;
    for (const auto& [heading, text] : markdownSections(plainText(topics))) {
        if (!heading.starts_with("Days ")) {
            current += heading.empty() ? text : fmt::format("## {}\n{}", heading, text);
        } else if (const std::string rows = topicRows(course, heading);
                   !rows.empty() || !course.isEdition()) {
            current += withTable(fmt::format("## {}\n{}", heading, text), topicsHeader + rows,
                                 fmt::format("TOPICS.md, under {},", heading));
        }
    }
    return current;
}

void refreshTables(const Course& course, const std::vector<Stage>& stages) {
    for (const Stage& stage : stages) {
        if (stage.isDay() && fs::exists(stage.folder / "README.md")) {
            rewriteIfChanged(course, stage.folder / "README.md", currentReadme(course, stage));
        }
    }
    if (const fs::path topics = course.root() / "TOPICS.md"; fs::exists(topics)) {
        rewriteIfChanged(course, topics, currentTopics(course, readFile(topics)));
    }
}

}  // namespace course
