#pragma once

#include <string>
#include <vector>

#include "course/judge/judge.hpp"
#include "course/lessons/lesson.hpp"

// What `check` says.
namespace course {

// A line for each rule, ticked or not. Those without a result were not reached.
void printChecklist(const std::vector<LessonTest>& tests, const std::vector<TestResult>& results);

// One line if they all pass, and otherwise a line for each lesson that is broken.
void printEarlierLessons(const std::vector<TestResult>& results, int today);

// Explains a failure in terms of the learner's own files.
class Tutor {
public:
    Tutor(const Course& course, int day, const FileSet& sources);

    void explain(const TestResult& failure, const std::vector<Place>& destroyedAt = {}) const;

private:
    const Place* placeToShow(const std::vector<Place>& stack, bool wantsLoop) const;
    bool isLearnersOwn(const Place& place) const;
    int loopRisk(const Place& place) const;
    void printPlace(std::string_view label, const std::vector<Place>& stack, bool wantsLoop) const;
    void printFunctions(const LessonTest& test) const;

    const FileSet& sources_;
    std::vector<Exercise> exercises_;
};

// A labelled paragraph of an explanation. Nothing is printed for an empty text.
void printField(std::string_view label, const std::string& text);

}  // namespace course
