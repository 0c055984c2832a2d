#pragma once

#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "course/judge/verdict.hpp"
#include "course/lessons/lesson.hpp"
#include "course/source/file_set.hpp"

namespace course {

// Why a submission cannot be compiled at all. It is the submission's fault, unlike an Error.
struct Rejection : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr std::size_t mostSourceFiles = 2000;
constexpr std::size_t largestSourceFile = 1U << 20U;  // bytes
constexpr std::size_t largestSubmission = 8U << 20U;  // bytes of source

// Whether the name is that of a C++ source or header, and not a hidden file's.
bool isSourceName(const fs::path& file);

// Throws Rejection unless the path, with its links followed, is within `root`, which has none.
void requireInside(const fs::path& root, const fs::path& path);

// The C++ of a stage-like folder's engine and of these games, with plain line ends. Nothing else in
// the folder is read. Throws Rejection past the limits above, or for a link that leads outside.
FileSet readSources(const fs::path& folder, const std::set<std::string>& games = {});

// The same of the day that this lesson is in, or of its starter if the edition lacks the day.
FileSet readBaseline(const Lesson& lesson, const std::set<std::string>& games);

// The games whose headers these tests include.
std::set<std::string> gamesTestedBy(const std::vector<TestFile>& files);

// The headers of the platform, the formats and the harness, by the names that include them.
FileSet readCourseHeaders();

// Throws Rejection if a file includes one from outside, or a header tampers with Catch2's macros.
void requireFairSources(const FileSet& sources);

// These files, and all in `tree` that they include, directly or not.
FileSet includedBy(const FileSet& tree, const std::vector<std::string>& files);

// The paths of the .cpp files.
std::vector<std::string> compiledFiles(const FileSet& sources);

// The files that `baseline` lacks, or has with other contents.
std::set<std::string> filesDiffering(const FileSet& sources, const FileSet& baseline);

}  // namespace course
