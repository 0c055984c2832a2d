#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/judge/judge.hpp"

namespace course {

// What AddressSanitizer or UBSan found.
struct MemoryFault {
    std::string cause{};               // in plain words
    std::vector<Place> destroyedAt{};  // for a use after free
};

// How much of a test's output to keep so that it holds a sanitizer's report.
constexpr std::size_t sanitizerOutputSize = 1U << 20U;

// Reads the report, if there is one, in the output of a test of a sanitized program.
std::optional<MemoryFault> readMemoryFault(const TestProgram& program, const std::string& output);

}  // namespace course
