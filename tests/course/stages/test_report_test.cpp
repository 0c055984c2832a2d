#include "course/stages/test_report.hpp"

#include "harness/catch.hpp"

namespace course {
namespace {

std::string tallyText(int exitCode, const std::string& output) {
    return tallyOf({.exitCode = exitCode, .output = output}).text();
}

}  // namespace

TEST_CASE("Test cases are counted from each kind of summary") {
    CHECK(tallyText(0, "All tests passed (40 assertions in 12 test cases)\n\n") ==
          "12 passed, 0 failed");
    CHECK(tallyText(0, "All tests passed (1 assertion in 1 test case)\n") == "1 passed, 0 failed");
    CHECK(tallyText(3,
                    "test cases:  9 |  7 passed | 2 failed\nassertions: 30 | 27 passed | 3 "
                    "failed\n") == "7 passed, 2 failed");
    CHECK(tallyText(1, "test cases: 2 | 2 failed\n") == "0 passed, 2 failed");
    CHECK(tallyText(1, "day 3: 4 failed\n101 passed, 4 failed\n") == "101 passed, 4 failed");
}

TEST_CASE("A test program that stops early, runs nothing or exits badly has failed") {
    CHECK(tallyText(0, "") == "0 passed, 1 failed");
    CHECK(tallyText(0, "No tests ran\n") == "0 passed, 1 failed");
    CHECK(tallyText(139, "All tests passed (4 assertions in 2 test cases)\n") ==
          "2 passed, 1 failed");
}

}  // namespace course
