#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "course/judge/test_program.hpp"

// Turning what tests/harness/runner prints into results.
namespace course {

// What a stand-in for a missing function prints, after the function's name.
constexpr const char* neverDefined = " is declared but never defined";

// A result whose stack is still only addresses.
struct RawResult {
    TestResult result{};
    std::vector<std::uint64_t> addresses{};
};

// The runner's own lines, which start with the token.
std::vector<nlohmann::json> runnerRecords(const std::string& output, const std::string& token);

RawResult interpretRecord(const LessonTest& test, const nlohmann::json& record, double seconds);

// Fills in each stack with those of its frames that are in the engine or a game.
void findPlaces(const TestProgram& program, std::vector<RawResult>& results);

}  // namespace course
