#include <algorithm>
#include <memory>

#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/grade/actions.hpp"
#include "course/grade/reports/reports.hpp"
#include "course/grade/scoring/grader.hpp"
#include "course/judge/digest.hpp"

namespace course {
namespace {

std::optional<int> marksOutOf(const Arguments& arguments) {
    return arguments.has("--marks-out-of")
               ? std::optional(arguments.number("--marks-out-of", 0, 0, 100000))
               : std::nullopt;
}

std::vector<Student> readClass(const Arguments& arguments) {
    const std::vector<std::string>& forks = arguments.list("FORK");
    std::vector<Student> students;
    if (arguments.has("--roster")) {
        students =
            readRoster(arguments.text("--roster"),
                       {arguments.text("--url"), arguments.text("--marks"), marksOutOf(arguments)});
        requireDistinctIds(students);
        assignForks(students, forks);
    } else if (arguments.has("--url") || arguments.has("--marks") ||
               arguments.has("--marks-out-of")) {
        throw Error("--url and --marks read a roster's columns, so they need --roster");
    } else {
        students = studentsOfForks(forks);
        requireDistinctIds(students);
    }
    if (std::all_of(students.begin(), students.end(),
                    [](const Student& each) { return each.source.empty(); })) {
        throw Error(
            "there is nothing to grade; name some forks, or give --roster with a repository column "
            "or --url");
    }
    return students;
}

FetchOptions readFetchOptions(const Arguments& arguments) {
    std::string path = fs::path(arguments.text("--path", "work")).lexically_normal();
    path.erase(path.find_last_not_of('/') + 1);
    if (path.empty() || path.starts_with('/') || path.starts_with("..")) {
        throw Error("--path is a folder inside each submission, such as work or src/mine");
    }
    FetchOptions options{.workPath = path};
    if (arguments.has("--deadline")) {
        options.deadline = parseDeadline(arguments.text("--deadline"));
    }
    return options;
}

Isolation readIsolation(const Arguments& arguments, const fs::path& out) {
    Isolation isolation{
        arguments.has("--no-sandbox") ? Isolation::Kind::Unprivileged : Isolation::Kind::Bubblewrap,
        {fs::current_path(), out}};
    if (arguments.has("--tests")) {
        isolation.hidden.emplace_back(arguments.text("--tests"));
    }
    return isolation;
}

void readShard(const Arguments& arguments, Gradebook& book) {
    const std::vector<std::string> parts = split(arguments.text("--shard", "1/1"), '/');
    book.shard = parseInteger(parts.front()).value_or(0);
    book.shards = parts.size() == 2 ? parseInteger(parts.back()).value_or(0) : 0;
    if (book.shard < 1 || book.shard > book.shards) {
        throw Error("--shard takes I/N, with I from 1 to N, as in 2/4");
    }
}

// Shards may be merged only if they agree on all of this.
std::string classKeyOf(const Gradebook& book, const Assignment& assignment,
                       const FetchOptions& fetching, const std::vector<Student>& students) {
    Digest key;
    key.add(fmt::format("{} {} {} {} {}", book.days, book.maxScore, assignment.secondsPerTest,
                        fetching.workPath.string(),
                        fetching.deadline ? fetching.deadline->time : 0));
    for (const std::vector<TestFile>* files : {&assignment.tests, &assignment.hiddenTests}) {
        for (const TestFile& file : *files) {
            key.add(file.source);
        }
    }
    for (const Student& student : students) {
        key.add(student.who.id);
    }
    return key.hex().substr(0, 16);
}

// A gradebook with this shard's students in it, not yet graded.
Gradebook openGradebook(const Arguments& arguments, const Assignment& assignment,
                        const FetchOptions& fetching, const std::vector<Student>& students) {
    Gradebook book{
        .assignment =
            printable(arguments.text("--assignment", "Daybreak day " + assignment.days())),
        .days = assignment.days(),
        .deadline = fetching.deadline ? fetching.deadline->text : "",
        .maxScore = static_cast<double>(assignment.points() + marksOutOf(arguments).value_or(0))};
    readShard(arguments, book);
    book.classKey = classKeyOf(book, assignment, fetching, students);
    for (int position = book.shard - 1; position < std::ssize(students); position += book.shards) {
        book.students.push_back({.who = students[position].who,
                                 .position = position,
                                 .marks = students[position].marks});
    }
    return book;
}

void noteGraderError(StudentGrade& grade, const std::exception& error) {
    grade = {.who = grade.who,
             .position = grade.position,
             .status = Status::GraderError,
             .reason = printable(error.what()),
             .marks = grade.marks};
}

void gradeEach(const Grader& grader, const std::vector<Student>& students, Gradebook& book,
               int jobs) {
    Progress progress("Grading", book.students.size());
    parallelFor(
        book.students.size(),
        [&](std::size_t index) {
            StudentGrade& grade = book.students[index];
            try {
                grader.grade(students[grade.position], grade);
            } catch (const std::exception& error) {
                noteGraderError(grade, error);
            }
            progress.advance(grade.who.id);
        },
        jobs);
}

// A fault of ours takes nothing away: the student keeps what an earlier run found.
void keepEarlierScores(Gradebook& book, const Gradebook& earlier) {
    std::map<std::string, const StudentGrade*> byId;
    for (const StudentGrade& student : earlier.students) {
        byId[student.who.id] = &student;
    }
    for (StudentGrade& grade : book.students) {
        const auto before = byId.find(grade.who.id);
        if (grade.status == Status::GraderError && before != byId.end() &&
            !before->second->tests.empty() && earlier.maxScore == book.maxScore) {
            StudentGrade kept = *before->second;
            kept.who = grade.who;
            kept.position = grade.position;
            kept.status = grade.status;
            kept.reason = grade.reason;
            kept.marks = grade.marks;
            grade = std::move(kept);
        }
    }
}

// Another assignment's results are somebody's grades, and must not be overwritten.
Gradebook readEarlierRun(const fs::path& out, const Gradebook& book) {
    if (!fs::exists(out / gradebookName)) {
        return {};
    }
    Gradebook earlier = readGradebook(out / gradebookName);
    if (earlier.days != book.days) {
        throw Error("{} holds the grades of day {}; choose another --out", out.string(),
                    earlier.days);
    }
    return earlier;
}

}  // namespace

int gradeClass(const Course& course, const Arguments& arguments) {
    Assignment assignment = readAssignment(course, arguments);
    assignment.secondsPerTest = arguments.number("--time-limit", defaultTestSeconds, 1, 300);
    const int jobs = arguments.number("--jobs", defaultJobs(), 1, 1024);
    const FetchOptions fetching = readFetchOptions(arguments);
    const std::vector<Student> students = readClass(arguments);
    Gradebook book = openGradebook(arguments, assignment, fetching, students);

    const fs::path out = arguments.text("--out", "grades");
    fs::create_directories(out);
    const FileLock lock(out / ".lock", "Waiting for another run with the same --out");
    const Gradebook earlier = readEarlierRun(out, book);
    try {
        fmt::print(stderr, "Trying the tests on the course's own solution\n");
        const Grader grader(course, assignment, fetching, readIsolation(arguments, out),
                            out / ".verdicts");
        book.referenceFingerprints = grader.referenceFingerprints();
        gradeEach(grader, students, book, jobs);
        fmt::print(stderr, "Built and ran {} test programs; any other verdicts were remembered\n",
                   grader.runs());
    } catch (const NoSandbox&) {
        throw;
    } catch (const UnfairTests&) {
        throw;
    } catch (const std::exception& error) {
        for (StudentGrade& grade : book.students) {
            noteGraderError(grade, error);
        }
    }
    keepEarlierScores(book, earlier);
    return publishGrades(std::move(book), out);
}

}  // namespace course
