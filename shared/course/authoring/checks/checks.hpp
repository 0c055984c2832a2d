#pragma once

#include <string>
#include <vector>

#include "course/base/course.hpp"

// What `verify` checks without compiling. Each function returns what is wrong, in sentences that
// name the file and say what to do; or it throws an Error that does.
namespace course {

using Problems = std::vector<std::string>;

// The title, the picture, the sections, the hints and the questions.
Problems checkReadme(const Course& course, const Stage& day);

// "What changed" equals the real diff.
Problems checkChangesTable(const Course& course, const Stage& day);

// The functions of "Your task" and "Replaced" exist, and make a starter that is not the solution.
Problems checkExercises(const Course& course, const Stage& day);

// No earlier exercise has changed since the day before, unless this day lists it.
Problems checkEarlierExercises(const Course& course, const Stage& day);

// There are enough scored tests, and their [fn:] tags and the exercises agree.
Problems checkLessonTests(const Course& course, const Stage& day);

// The sources are plain files that read as if no other day existed.
Problems checkSources(const Course& course, const Stage& stage);

// No engine file was edited on this day alone, only to be as before on the next stage.
Problems checkNothingIsUndone(const Course& course, const Stage& day);

// The engine of `final` is the last day's.
Problems checkFinalEngine(const Course& course, const Stage& stage);

Problems checkTopics(const Course& course);

// Every relative link of the file leads to a file, and to a heading if it names one.
Problems checkLinks(const Course& course, const fs::path& file);

// The same for every Markdown file at the top of the checkout and in docs/.
Problems checkManualLinks(const Course& course);

}  // namespace course
