#include "course/grade/scoring/grader.hpp"

#include <algorithm>

#include "course/base/text.hpp"
#include "course/grade/scoring/similarity.hpp"
#include "course/lessons/starter.hpp"

namespace course {

Grader::Grader(const Course& course, const Assignment& assignment, FetchOptions fetching,
               const Isolation& isolation, const fs::path& store)
    : assignment_(assignment),
      fetching_(std::move(fetching)),
      judge_(course, 1, isolation),
      examiner_(course, assignment, judge_, store) {
    for (const std::vector<TestFile>* files : {&assignment.tests, &assignment.hiddenTests}) {
        games_.merge(gamesTestedBy(*files));
        for (const LessonTest& test : testsIn(*files)) {
            functionsByTest_.emplace(test.name, test.functions);
        }
    }
    for (int day = assignment.firstDay; day <= assignment.lastDay; ++day) {
        for (const auto& fingerprint :
             fingerprintsOf(starterFiles(course, day), readLesson(course, day).exercises)) {
            starterFingerprints_.insert(fingerprint);
        }
    }
    if (course.days().empty() || assignment.lastDay > course.days().back().day) {
        return;
    }
    const FileSet& solution = examiner_.baseline(assignment.lastDay);
    reference_ = fingerprintsOf(solution, assignment.exercises);
    for (const GradedTest& test : examiner_.examine(solution, assignment.lastDay)) {
        if (!test.passed()) {
            throw UnfairTests("nobody was graded, because day {}'s own solution fails \"{}\":\n{}",
                              assignment.lastDay, test.name, test.message);
        }
    }
    ownRuns_ = examiner_.runs();
}

// Without a record there is nothing to withhold credit on, so a person is told.
WorkRecord Grader::readRecord(const fs::path& work, StudentGrade& grade) const {
    const std::string name(WorkRecord::fileName);
    std::string problem = "it has no " + name;
    if (fs::is_regular_file(fs::symlink_status(work / name))) {
        try {
            if (fs::file_size(work / name) <= WorkRecord::sizeLimit) {
                return parseWorkRecord(readFile(work / name), name);
            }
            problem = name + " is too large";
        } catch (const Error&) {
            problem = name + " is damaged";
        }
    }
    grade.notes.push_back(fmt::format("What was supplied ready-made is not known: {}.", problem));
    return {.day = assignment_.lastDay};
}

void Grader::recordVerdicts(std::vector<GradedTest> tests, StudentGrade& grade) const {
    for (GradedTest& test : tests) {
        (assignment_.scores(test.lesson) ? grade.tests : grade.broken).push_back(std::move(test));
    }
}

// A test that names no function stands for all of its lesson's.
void Grader::withholdSuppliedCredit(const WorkRecord& record, StudentGrade& grade) const {
    std::vector<std::string> supplied;
    for (const Exercise& exercise : assignment_.exercises) {
        if (!record.wasSupplied(exercise)) {
            continue;
        }
        const bool wholeLesson = record.lessonWasSupplied(exercise.lesson);
        const std::string what =
            wholeLesson ? fmt::format("lesson {}", exercise.lesson) : exercise.name;
        if (std::find(supplied.begin(), supplied.end(), what) == supplied.end()) {
            supplied.push_back(what);
        }
        for (GradedTest& test : grade.tests) {
            const auto named = functionsByTest_.find(test.name);
            const bool isNamed =
                named == functionsByTest_.end() || named->second.empty() ||
                std::any_of(named->second.begin(), named->second.end(),
                            [&](const std::string& name) { return exercise.answersTo(name); });
            test.supplied =
                test.supplied || (test.lesson == exercise.lesson && (wholeLesson || isNamed));
        }
    }
    if (!supplied.empty()) {
        grade.notes.push_back(
            fmt::format("Supplied ready-made, and so earning nothing: {}.", join(supplied, ", ")));
    }
}

void Grader::takeFingerprints(const FileSet& sources, const WorkRecord& record,
                              StudentGrade& grade) const {
    std::vector<Exercise> own = assignment_.exercises;
    std::erase_if(own, [&](const Exercise& exercise) { return record.wasSupplied(exercise); });
    grade.fingerprints = fingerprintsOf(sources, own);
    std::erase_if(grade.fingerprints, [&](const auto& fingerprint) {
        return starterFingerprints_.contains(fingerprint);
    });
}

void Grader::grade(const Student& student, StudentGrade& grade) const {
    const auto scratch = judge_.compiler().sandbox().newFolder();
    try {
        const fs::path work = fetchWork(student, fetching_, scratch->path(), grade);
        const FileSet sources = readSources(work, games_);
        const WorkRecord record = readRecord(work, grade);
        if (record.day != assignment_.lastDay) {
            grade.notes.push_back(
                fmt::format("It is on day {}, and was graded as it stands.", record.day));
        }
        recordVerdicts(examiner_.examine(sources, record.day), grade);
        withholdSuppliedCredit(record, grade);
        takeFingerprints(sources, record, grade);
    } catch (const Missing& missing) {
        grade.status = Status::Missing;
        grade.reason = printable(missing.what());
    } catch (const Rejection& rejection) {
        recordVerdicts(examiner_.reject(rejection.what()), grade);
    }
}

}  // namespace course
