#include <clocale>

#include "course/grade/actions.hpp"
#include "course/grade/commands.hpp"

int main(int argc, char** argv) {
    using namespace course;
    // libarchive gives the names in a zip in the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    return runCommandLine(argc, argv,
                          {gradeCommand(gradeClass), reportCommand(mergeReports),
                           autograderCommand(writeAutograder)});
}
