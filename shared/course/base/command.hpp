#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "course/base/course.hpp"

namespace course {

// One thing that a command takes, written as in a usage line. Brackets make it optional.
//     "DAY"  "[GAME]"  "FORK..."  "[--stat]"  "--out DIR"  "[--only NAME...]"
// Its name, for Arguments, is its first word: "DAY", "GAME", "FORK", "--stat", "--out".
struct Parameter {
    std::string usage;
    std::string help;
};

// What the user typed after the command's name. Asking for an undeclared name throws.
struct Arguments {
    std::map<std::string, std::vector<std::string>> values{};  // by parameter name
    std::vector<std::string> words{};                          // all of it, unparsed

    bool has(const std::string& name) const { return !values.at(name).empty(); }
    const std::vector<std::string>& list(const std::string& name) const { return values.at(name); }
    std::string text(const std::string& name, const std::string& fallback = {}) const;

    // Throws Error unless it is a whole number from `lowest` to `highest`.
    int number(const std::string& name, int fallback, int lowest, int highest) const;
};

// Does a command's work and returns the exit status: 0, or 1 for a verdict of "failed".
using Action = std::function<int(const Course&, const Arguments&)>;

struct Command {
    std::string name{};
    std::string summary{};  // one line, with no full stop
    std::vector<Parameter> parameters{};
    std::vector<std::string> examples{};  // each is shown after "./course "
    Action run{};
    std::string details{};  // more for its --help

    // Its words are another program's to read: only `Arguments::words` is filled in.
    bool passesWordsOn = false;
};

// The action of a command that lives in a program of its own, so that its packages are installed
// and its code compiled only when first used. That program is run with `command` and the words.
Action forwardTo(const std::string& target, const std::string& command,
                 const std::vector<std::string>& packageGroups);

// The whole of `main`: parses, runs the command named, reports errors and returns the exit status.
int runCommandLine(int argc, char** argv, const std::vector<Command>& commands);

}  // namespace course
