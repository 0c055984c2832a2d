#pragma once

#include <string>
#include <vector>

#include "course/base/course.hpp"

namespace course {

// The tool keeps two Meson build folders.
enum class Build {
    Debug,    // build/debug: quickest to compile; for the tests and the tool itself
    Release,  // build/release: optimised; for playing and for benchmarks
};

fs::path buildFolder(const Course& course, Build build);

// Sets the folder up if need be, and brings the targets up to date, showing progress on standard
// error. A target is a path within the build folder, such as "tests/day09-tests". Throws Error if
// one does not compile. Concurrent calls take turns.
void ensureBuilt(const Course& course, Build build, const std::vector<std::string>& targets);

// The same for one target, returning its full path.
fs::path builtFile(const Course& course, Build build, const std::string& target);

// The target that is the program of a day or of `final`.
std::string stageTarget(const Stage& stage);

// Has Meson look again at which days and optional packages are here.
void reconfigure(const Course& course, Build build);

// Installs what is missing of these groups in shared/build/packages.txt, asking first unless we are
// root. Throws Error, after the command to run has been printed, if some is still missing.
void ensurePackages(const Course& course, const std::vector<std::string>& groups);

}  // namespace course
