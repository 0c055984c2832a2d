#include "course/authoring/actions.hpp"
#include "course/authoring/commands.hpp"

int main(int argc, char** argv) {
    using namespace course;
    return runCommandLine(argc, argv,
                          {publishCommand(publishEdition), verifyCommand(verifyCourse),
                           refreshCommand(refreshCourse), carryCommand(carryFix)});
}
