#pragma once

#include "course/fixture/scratch_course.hpp"

namespace course {

// A tiny course. `ship` appears on days 1 and 3, and `maze` on day 2.
struct ThreeDays : ScratchCourse {
    ThreeDays() {
        write("days/01-one/README.md", "# Day 1: Drawing\n");
        write("days/01-one/engine/a.cpp", "first\n");
        write("days/01-one/games/ship/game.cpp", "hull\n");

        write("days/02-two/README.md", "# Day 2: Moving\n");
        write("days/02-two/engine/a.cpp", "first\n");
        write("days/02-two/engine/physics/b.cpp", "second\nthird\n");
        write("days/02-two/games/maze/game.cpp", "walls\n");

        write("days/03-three/engine/a.cpp", "changed\n");
        write("days/03-three/games/ship/game.cpp", "hull\nlasers\n");
        write("days/03-three/games/aaa/game.cpp", "extra\n");
        write("days/03-three/meson.build", "games = [\n  'ship',\n  'aaa',\n]\n");

        copyTree(root() / "days/03-three", root() / "final");
        copyTree(root() / "days/02-two/games", root() / "final/games");
    }
};

}  // namespace course
