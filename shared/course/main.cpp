#include "course/authoring/commands.hpp"
#include "course/base/command.hpp"
#include "course/check/commands.hpp"
#include "course/grade/commands.hpp"
#include "course/learning/commands.hpp"
#include "course/mutate/commands.hpp"
#include "course/projects/commands.hpp"
#include "course/site/commands.hpp"
#include "course/stages/commands.hpp"

int main(int argc, char** argv) {
    using namespace course;
    // In the order of `./course --help`.
    const std::vector<Command> commands{
        // Reading the course
        listCommand(),
        runCommand(playWork),
        diffCommand(),
        siteCommand(),

        // Taking it
        startCommand(),
        nextCommand(),
        hintCommand(),
        solveCommand(),
        resetCommand(),
        statusCommand(),
        checkCommand(),

        // Making games
        newCommand(),
        exportCommand(),

        // Teaching it
        gradeCommand(),
        reportCommand(),
        autograderCommand(),
        publishCommand(),

        // Maintaining it
        testCommand(),
        verifyCommand(),
        refreshCommand(),
        carryCommand(),
        mutateCommand(),
        benchCommand(),
    };
    return runCommandLine(argc, argv, commands);
}
