#pragma once

#include <vector>

#include "course/judge/judge.hpp"
#include "course/mutate/mutants.hpp"

namespace course {

enum class Fate { Caught, Survived, DidNotCompile };

// The fate of each mutant of these sources under these tests, which must pass without one.
//
// All the mutants go into one program, as alternative bodies chosen when it starts. So each costs
// no compiling or linking of its own, and only the tests that reach its function are run.
std::vector<Fate> tryMutants(const Judge& judge, const FileSet& sources,
                             const std::vector<Mutant>& mutants,
                             const std::vector<TestFile>& files);

}  // namespace course
