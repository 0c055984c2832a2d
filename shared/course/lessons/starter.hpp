#pragma once

#include <string>

#include "course/lessons/lesson.hpp"
#include "course/source/file_set.hpp"

namespace course {

// What a learner has after solving that day as we did: its engine, and the latest appearance of
// every game so far.
FileSet solutionFiles(const Course& course, int day);

// The same with the day's exercises still to do: each has its starting body, and a TODO above its
// signature. Throws Error if the README names a function that is not there.
FileSet starterFiles(const Course& course, int day);

// Where a published edition keeps the starter of the lesson whose solution it lacks.
fs::path readyMadeStarter(const Lesson& lesson);

// The definition of a listed function among the files. Throws an Error that says which is missing.
Function requireFunction(const FileSet& files, const ListedFunction& function);

// The source with the exercise's TODO added above its signature, or taken away.
std::string withTodo(std::string source, const Exercise& exercise);
std::string withoutTodo(std::string source, const Exercise& exercise);

}  // namespace course
