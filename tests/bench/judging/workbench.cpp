#include "bench/judging/workbench.hpp"

#include <fmt/format.h>

#include <chrono>
#include <random>

#include "course/lessons/starter.hpp"
#include "course/lessons/work_record.hpp"

namespace bench {

const course::Course& realCourse() {
    static const course::Course checkout = course::Course::current();
    return checkout;
}

double wallSecondsOf(const course::CommandLine& command, const course::ProcessOptions& options) {
    const auto start = std::chrono::steady_clock::now();
    course::runChecked(command, options);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

course::FileSet solvedWork(int day) {
    course::FileSet work = course::solutionFiles(realCourse(), day);
    work["progress.json"] = course::formatWorkRecord({.day = day, .firstDay = day});
    return work;
}

void makeUnique(std::string& source) {
    std::random_device random;
    source += fmt::format("inline int mine{}_{}() {{ return 1; }}\n", random(), random());
}

void addUniqueField(std::string& header) {
    constexpr std::string_view label = "private:\n";
    header.insert(header.find(label) + label.size(),
                  fmt::format("int mine{} = 0;\n", std::random_device()()));
}

}  // namespace bench
