#pragma once

#include <string>

#include "course/base/course.hpp"

// The tables that are written by the tool and never by hand.
namespace course {

// The day's README with its "What changed" table equal to the engine's diff from the day before.
std::string currentReadme(const Course& course, const Stage& day);

// TOPICS.md with a row for each lesson, in the table under its "## Days A to B: ..." heading.
// An edition leaves out the parts that it has not reached.
std::string currentTopics(const Course& course, const std::string& topics);

// Rewrites the READMEs of those stages that are days, and TOPICS.md, and says which changed.
void refreshTables(const Course& course, const std::vector<Stage>& stages);

}  // namespace course
