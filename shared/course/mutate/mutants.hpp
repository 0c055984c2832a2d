#pragma once

#include <random>
#include <string>
#include <vector>

#include "course/source/functions.hpp"

namespace course {

// One small fault in a function: some of its file's text, replaced.
struct Mutant {
    std::string file{};
    Function function{};
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string replacement{};

    int line = 0;
    std::string change{};  // "< to <="
    std::string name{};    // "overlaps: if (gap <= 0) {", which outlasts edits elsewhere
    bool isStub = false;

    // The function's body, braces included, with the fault in it.
    std::string bodyIn(const std::string& source) const;
};

// A fault for each operator, comparison, constant, sign and statement of the function. Where there
// is a choice, `random` makes it. The source must be laid out as clang-format does it, since only
// the spaces tell `a < b` from `vector<int>`.
std::vector<Mutant> mutantsOf(const std::string& file, const std::string& source,
                              const Function& function, std::mt19937& random);

// The function with another body.
Mutant stubOf(const std::string& file, const std::string& source, const Function& function,
              std::string_view body);

}  // namespace course
