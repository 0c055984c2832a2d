#include "course/learning/actions.hpp"
#include "course/learning/commands.hpp"

int main(int argc, char** argv) {
    using namespace course;
    return runCommandLine(
        argc, argv,
        {startCommand(startLesson), nextCommand(nextLesson), hintCommand(showHint),
         solveCommand(solveFunction), resetCommand(resetFile), statusCommand(showStatus)});
}
