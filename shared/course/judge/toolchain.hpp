#pragma once

#include <string>
#include <vector>

#include "course/base/build.hpp"
#include "course/base/process.hpp"

namespace course {

// The compiler, and what Meson has built and found that any engine is linked with.
struct Toolchain {
    std::string identity{};  // changes whenever the compiler or any of the rest does
    std::string compiler{};
    std::string compilerVersion{};
    CommandLine compileFlags{};  // those that the packages need
    CommandLine linkFlags{};
    fs::path runtime{};  // an archive: the platform, the formats, and the harness or a game's main
    fs::path runner{};   // the object with the test runner's `main`; none in a release build

    // The folders outside /usr that the flags name.
    std::vector<fs::path> libraryFolders() const;
};

// Has Meson bring it up to date, but only if its sources have changed: that takes a fifth of a
// second, which a learner would otherwise wait at every save.
Toolchain loadToolchain(const Course& course, Build build);

}  // namespace course
