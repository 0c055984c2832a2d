#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/actions.hpp"
#include "course/grade/autograder/zip.hpp"
#include "course/grade/scoring/assignment.hpp"
#include "course/source/file_set.hpp"

namespace course {
namespace {

using Values = std::map<std::string, std::string>;

std::string filledTemplate(const std::string& name, const Values& values) {
    std::string text =
        readFile(fs::path(DAYBREAK_SOURCE) / "shared/course/grade/autograder/templates" / name);
    for (const auto& [key, value] : values) {
        text = replaceAll(text, fmt::format("@{}@", key), value);
    }
    return text;
}

// As much of the course as grading these days takes: a starter is made from the days before it.
FileSet courseFilesFor(const Course& course, const Assignment& assignment) {
    FileSet files;
    const auto take = [&](const fs::path& root, const std::string& part) {
        if (fs::is_regular_file(root / part)) {
            files["daybreak/" + part] = readFile(root / part);
            return;
        }
        for (auto& [path, contents] : readFileSet(root, part)) {
            if (!contains(path, "/node_modules/")) {
                files["daybreak/" + path] = std::move(contents);
            }
        }
    };
    for (const char* part : {"course", "meson.build", "meson_options.txt", "LICENSE", "shared",
                             "tests/meson.build", "tests/harness"}) {
        take(DAYBREAK_SOURCE, part);
    }
    for (const Lesson& lesson : lessonsThrough(course, assignment.lastDay)) {
        take(course.root(), course.display(lesson.folder));
    }
    for (const TestFile& file : assignment.tests) {
        files["daybreak/tests/lessons/" + file.name] = file.source;
    }
    return files;
}

void writeGradescope(const Course& course, const Assignment& assignment, const fs::path& out) {
    const Values values{{"DAYS", assignment.days()},
                        {"SOLUTION", course.display(readLesson(course, assignment.lastDay).folder)},
                        {"HIDDEN", assignment.hiddenTests.empty() ? "" : "--tests ../hidden"}};
    FileSet files = courseFilesFor(course, assignment);
    files["setup.sh"] = filledTemplate("setup.sh", values);
    files["run_autograder"] = filledTemplate("run_autograder.sh", values);
    for (const TestFile& file : assignment.hiddenTests) {
        files["hidden/" + file.name] = file.source;
    }
    const fs::path zip = out / fmt::format("gradescope-day-{}.zip", assignment.days());
    writeZip(zip, files);
    fmt::print("Upload {} to Gradescope, and give the autograder {} points.\n", zip.string(),
               assignment.points());
}

void writeWorkflows(const Assignment& assignment, const Arguments& arguments, const fs::path& out) {
    std::vector<std::string> shards(arguments.number("--shards", 4, 1, 256));
    for (std::size_t index = 0; index < shards.size(); ++index) {
        shards[index] = std::to_string(index + 1);
    }
    const Values values{{"DAYS", assignment.days()},
                        {"SHARDS", join(shards, ", ")},
                        {"COUNT", shards.back()},
                        {"HIDDEN", assignment.hiddenTests.empty() ? "" : "--tests hidden"}};
    for (const char* name : {"grade-student.yml", "grade-class.yml"}) {
        writeFile(out / name, filledTemplate(name, values));
    }
    fmt::print(
        "{}: for .github/workflows in the repository that students copy.\n"
        "{}: for a private copy of the course, with roster.csv{} at its top.\n",
        (out / "grade-student.yml").string(), (out / "grade-class.yml").string(),
        assignment.hiddenTests.empty() ? "" : " and your tests in hidden/");
}

}  // namespace

int writeAutograder(const Course& course, const Arguments& arguments) {
    const std::string service = arguments.text("SERVICE");
    if (service != "gradescope" && service != "actions") {
        throw Error("there is no autograder for '{}'; choose from gradescope, actions", service);
    }
    const Assignment assignment = readAssignment(course, arguments);
    const fs::path out = arguments.text("--out", "autograder");
    service == "gradescope" ? writeGradescope(course, assignment, out)
                            : writeWorkflows(assignment, arguments, out);
    return 0;
}

}  // namespace course
