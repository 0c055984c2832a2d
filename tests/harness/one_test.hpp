#pragma once

#include <functional>
#include <string>
#include <vector>

// Runs a single test case with no report, on either version of Catch2. It is defined in main.cpp,
// the only file that sees Catch2's insides.
namespace harness {

struct Failure {
    std::string exception{};  // what was thrown, if that is what went wrong
    std::string expression{};
    std::string values{};
    std::vector<std::string> notes{};  // from INFO and FAIL
    std::string file{};
    int line = 0;
};

using FailureHandler = std::function<void(const Failure&)>;

// The names of all the test cases in this program.
std::vector<std::string> testNames();

// Runs the one at that place in `testNames`, and returns how many of its assertions passed.
long runOneTest(std::size_t index, const FailureHandler& onFailure);

}  // namespace harness
