#include "course/lessons/starter.hpp"

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

// The white space that begins the line on which the function begins.
std::string indentOf(const std::string& source, const Function& function) {
    const std::size_t line = source.rfind('\n', function.begin) + 1;
    return source.substr(line, source.find_first_not_of(" \t", line) - line);
}

// It goes at the function's first token, so it ends with the indent that the token needs.
std::string todoComment(const Exercise& exercise, const std::string& indent) {
    const std::string lines = wrapWords(exercise.note, indent + "// TODO: ", indent + "//       ");
    return lines.substr(indent.size()) + indent;
}

std::string stubBody(const std::string& statements, const std::string& indent) {
    // Only plain statements can be given a line each without knowing more about layout.
    const bool isPlain = !contains(statements, "for (") && !contains(statements, "{ ");
    const std::string newLine = "\n" + indent + "    ";
    const std::string lines = isPlain ? replaceAll(statements, "; ", ";" + newLine) : statements;
    return "{" + (statements.empty() ? "" : newLine + lines) + "\n" + indent + "}";
}

std::string yesterdaysBody(const Course& course, const Exercise& exercise) {
    const std::optional<Stage> yesterday = course.before(course.day(exercise.lesson));
    const FileSet files = yesterday ? solutionFiles(course, yesterday->day) : FileSet();
    const std::string source = contentsOf(files, exercise.file).value_or("");
    const std::optional<Function> function = exercise.findIn(source);
    if (!function) {
        throw Error("day {}'s {} starts as yesterday's, but {} did not define it yesterday",
                    exercise.lesson, exercise.name, exercise.file);
    }
    return std::string(function->bodyIn(source));
}

}  // namespace

FileSet solutionFiles(const Course& course, int day) {
    FileSet files = readFileSet(course.day(day).folder, "engine");
    for (const std::string& game : course.gamesThrough(day)) {
        if (const std::optional<Stage> stage = course.latestAppearance(game, day)) {
            files.merge(readFileSet(stage->folder, "games/" + game));
        }
    }
    return files;
}

FileSet starterFiles(const Course& course, int day) {
    const Lesson lesson = readLesson(course, day);
    if (!fs::exists(lesson.folder / "engine") && fs::exists(readyMadeStarter(lesson))) {
        return readFileSet(readyMadeStarter(lesson));
    }
    FileSet files = solutionFiles(course, day);
    for (const Exercise& exercise : lesson.exercises) {
        const Function function = requireFunction(files, exercise);
        std::string& source = files.at(exercise.file);
        source.replace(function.body, function.end - function.body,
                       exercise.stub ? stubBody(*exercise.stub, indentOf(source, function))
                                     : yesterdaysBody(course, exercise));
        source = withTodo(source, exercise);
    }
    return files;
}

fs::path readyMadeStarter(const Lesson& lesson) {
    return lesson.folder / "starter";
}

Function requireFunction(const FileSet& files, const ListedFunction& function) {
    const std::optional<Function> found =
        function.findIn(contentsOf(files, function.file).value_or(""));
    if (!found) {
        throw Error("day {} lists {}, but {} does not define it", function.lesson, function.name,
                    function.file);
    }
    return *found;
}

std::string withTodo(std::string source, const Exercise& exercise) {
    if (const std::optional<Function> function = exercise.findIn(source)) {
        source.insert(function->begin, todoComment(exercise, indentOf(source, *function)));
    }
    return source;
}

std::string withoutTodo(std::string source, const Exercise& exercise) {
    if (const std::optional<Function> function = exercise.findIn(source)) {
        const std::string todo = todoComment(exercise, indentOf(source, *function));
        if (const std::size_t at = source.rfind(todo, function->begin); at != std::string::npos) {
            source.erase(at, todo.size());
        }
    }
    return source;
}

}  // namespace course
