#pragma once

#include <utility>

#include "course/base/command.hpp"

// The commands that keep the course consistent, and hand it out. The tool only describes them, and
// forwards them to this folder's program, which is built when first needed.
namespace course {

inline const std::string authoringProgram = "shared/course/authoring/course-authoring";

inline Action inAuthoringProgram(const std::string& command) {
    return forwardTo(authoringProgram, command, {});
}

inline Command publishCommand(Action run = inAuthoringProgram("publish")) {
    return {.name = "publish",
            .summary = "Write the edition to hand out, with no later solution in it",
            .parameters = {{"--through N", "the last day whose solution it holds; 0 for none"},
                           {"DIR", "a new folder, or an earlier edition to bring up to date"}},
            .examples = {"publish --through 8 ../handout"},
            .run = std::move(run),
            .details =
                "It holds days 1 to N, and the lesson, starter and tests of day N+1.\n"
                "A work/ in DIR is left alone."};
}

inline Command verifyCommand(Action run = inAuthoringProgram("verify")) {
    return {.name = "verify",
            .summary = "Check that lessons, starters, tests and pictures agree with the code",
            .parameters = {{"[STAGE]", "a day, final, or a range such as 5-9; by default, all"},
                           {"[--quick]", "compile nothing: leave out starters and screenshots"}},
            .examples = {"verify", "verify 9", "verify 5-9 --quick"},
            .run = std::move(run)};
}

inline Command refreshCommand(Action run = inAuthoringProgram("refresh")) {
    return {.name = "refresh",
            .summary = "Rewrite the \"What changed\" tables, TOPICS.md and stale screenshots",
            .parameters = {{"[STAGE]", "a day, or a range such as 5-9; by default, all"},
                           {"[--quick]", "compile nothing: leave out the screenshots"}},
            .examples = {"refresh", "refresh 9", "refresh --quick"},
            .run = std::move(run)};
}

inline Command carryCommand(Action run = inAuthoringProgram("carry")) {
    return {.name = "carry",
            .summary = "Carry a fix made on one day through every later stage",
            .parameters = {{"DAY", "the day that you have edited"},
                           {"[--base REV]", "the commit from before the fix; HEAD by default"},
                           {"[--abandon]", "forget a carry that stopped at a conflict"}},
            .examples = {"carry 3", "carry 3 --base HEAD~1"},
            .run = std::move(run),
            .details = "It stops at a conflict. Settle that, and run it again to go on."};
}

}  // namespace course
