#include "course/grading/classroom.hpp"

#include <algorithm>

#include "course/base/text.hpp"
#include "course/grade/autograder/zip.hpp"
#include "course/judge/sandbox.hpp"
#include "harness/catch.hpp"

namespace course {

bool canSandbox() {
    static const bool can = [] {
        try {
            const Sandbox sandbox(realCourse(), {Isolation::Kind::Bubblewrap}, {});
            return true;
        } catch (const NoSandbox&) {
            return false;
        }
    }();
    return can;
}

std::string Classroom::folder(const std::string& id, const FileSet& work) const {
    fs::create_directories(root() / "forks" / id);
    writeAll("forks/" + id + "/work", work);
    return "forks/" + id;
}

std::string Classroom::git(const std::string& id, const CommandLine& words,
                           const std::string& time) const {
    CommandLine command{"git", "-c", "user.name=Student", "-c", "user.email=student@example.edu"};
    command.insert(command.end(), words.begin(), words.end());
    return trim(runChecked(command, {.folder = root() / "forks" / id,
                                     .environment = {{"GIT_COMMITTER_DATE", time},
                                                     {"GIT_CONFIG_GLOBAL", "/dev/null"}}}));
}

std::string Classroom::commit(const std::string& id, const FileSet& work,
                              const std::string& time) const {
    std::string path = folder(id, work);
    git(id, {"init", "--quiet"});
    git(id, {"add", "--all"});
    git(id, {"commit", "--quiet", "--allow-empty", "--message", "Work"}, time);
    return path;
}

std::string Classroom::zip(const std::string& name, const FileSet& entries) const {
    writeZip(root() / "forks" / name, entries);
    return "forks/" + name;
}

CommandLine Classroom::gradeLine(const CommandLine& words) const {
    CommandLine command{DAYBREAK_BUILD_FOLDER "/shared/course/grade/course-grade", "grade",
                        "--time-limit", "1"};
    command.insert(command.end(), words.begin(), words.end());
    if (std::find(words.begin(), words.end(), "--day") == words.end()) {
        command.insert(command.end(), {"--day", "2"});
    }
    if (!canSandbox() && std::find(words.begin(), words.end(), "--no-sandbox") == words.end()) {
        command.emplace_back("--no-sandbox");
    }
    return command;
}

ProcessResult Classroom::runHere(const CommandLine& command, ProcessOptions options) const {
    options.folder = root();
    options.environment.insert(
        {{"DAYBREAK_ROOT", root()}, {"DAYBREAK_BUILD", course().buildFolder()}});
    return runProcess(command, options);
}

Gradebook Classroom::grade(const CommandLine& words) const {
    const ProcessResult result = runHere(gradeLine(words));
    INFO(result.output << result.errors);
    REQUIRE(result.exitCode == 0);
    return book();
}

Gradebook Classroom::book(const std::string& out) const {
    return readGradebook(root() / out / gradebookName);
}

const StudentGrade& gradeOf(const Gradebook& book, const std::string& id) {
    const auto student = std::find_if(book.students.begin(), book.students.end(),
                                      [&](const StudentGrade& each) { return each.who.id == id; });
    REQUIRE(student != book.students.end());
    return *student;
}

FileSet under(const std::string& prefix, const FileSet& files) {
    FileSet moved;
    for (const auto& [path, contents] : files) {
        moved[prefix + path] = contents;
    }
    return moved;
}

}  // namespace course
