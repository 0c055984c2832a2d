#pragma once

#include <utility>

#include "course/base/command.hpp"

namespace course {

// The tool only describes it, and forwards it to this folder's program.
inline Command mutateCommand(Action run = forwardTo("shared/course/mutate/course-mutate", "mutate",
                                                    {})) {
    return {
        .name = "mutate",
        .summary = "Measure how many small faults the lessons' tests catch",
        .parameters = {{"[DAY]", "a day, a range such as 5-9, or final; every day by default"},
                       {"[--seed N]", "chooses among the faults that a place could have (1)"},
                       {"[--most N]", "try only a random sample of this many, for each stage"},
                       {"[--stubs]", "only put each function back as it is in the starter"}},
        .examples = {"mutate 9", "mutate --seed 7", "mutate --stubs", "mutate final --most 400"},
        .run = std::move(run),
        .details =
            "A day's faults go into its exercises, and its own lesson must catch them. Those of\n"
            "`final` go anywhere in the engine, and any lesson may.\n\n"
            "Each survivor is listed with a line `FUNCTION: CODE`. If it cannot change what the\n"
            "function promises, copy that line into tests/mutants/NN.txt (or final.txt) with the\n"
            "reason indented below it. The adjusted rate leaves those out. The exit status is 1\n"
            "if a stage's adjusted rate is under 90%, or a stub survives."};
}

}  // namespace course
