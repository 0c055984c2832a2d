// The only file that includes CLI11, which takes as long to compile as the rest of the tool.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "course/base/command.hpp"
#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

// A Parameter's usage text, taken apart.
struct Usage {
    std::string name;
    bool isOptional;
    bool repeats;
    bool isFlag;
    bool takesValue;

    explicit Usage(const Parameter& parameter)
        : isOptional(parameter.usage.starts_with('[')), repeats(contains(parameter.usage, "...")) {
        const std::string bare = parameter.usage.substr(isOptional ? 1 : 0);
        name = bare.substr(0, bare.find_first_of(" .]"));
        isFlag = name.starts_with('-');
        takesValue = !isFlag || contains(bare, " ");
    }
};

std::string usageLine(const Command& command) {
    std::string line = "./course " + command.name;
    for (const Parameter& parameter : command.parameters) {
        line += " " + parameter.usage;
    }
    return line;
}

void printOverview(const std::vector<Command>& commands) {
    fmt::print("Daybreak: build a 2D game engine in C++, a day at a time.\n\n");
    fmt::print("Usage: ./course COMMAND ...\n\n");
    for (const Command& command : commands) {
        fmt::print("  {:<12}{}\n", command.name, command.summary);
    }
    fmt::print("\nA stage is a day (9, 09 or day09), final, or work: your own engine.\n");
    fmt::print("For a command's flags and examples: ./course COMMAND --help\n");
}

void printHelp(const Command& command) {
    fmt::print("{}.\n\nUsage: {}\n\n", command.summary, usageLine(command));
    for (const Parameter& parameter : command.parameters) {
        const std::string& usage = parameter.usage;
        fmt::print("  {:<20}  {}\n",
                   usage.starts_with('[') ? usage.substr(1, usage.size() - 2) : usage,
                   parameter.help);
    }
    if (!command.details.empty()) {
        fmt::print("\n{}\n", trim(command.details));
    }
    fmt::print("\nExamples:\n");
    for (const std::string& example : command.examples) {
        fmt::print("  ./course {}\n", example);
    }
}

void declare(CLI::App& parser, const Usage& usage) {
    CLI::Option* option =
        usage.takesValue ? parser.add_option(usage.name) : parser.add_flag(usage.name);
    option->required(!usage.isOptional);
    if (usage.repeats && usage.isFlag) {
        option->take_all();
    } else if (usage.repeats) {
        option->expected(1, -1)->allow_extra_args();
    }
}

[[noreturn]] void rejectWord(const Command& command, const std::string& word) {
    if (!word.starts_with('-')) {
        throw Error("unexpected '{}'; usage: {}", word, usageLine(command));
    }
    std::vector<std::string> flags;
    for (const Parameter& parameter : command.parameters) {
        if (const Usage usage(parameter); usage.isFlag) {
            flags.push_back(usage.name);
        }
    }
    flags.emplace_back("--help");
    throw Error("{} has no flag '{}'; choose from {}", command.name, word, join(flags, ", "));
}

Arguments parse(const Command& command, const std::vector<std::string>& words) {
    Arguments arguments{.words = words};
    if (command.passesWordsOn) {
        return arguments;
    }
    CLI::App parser;
    parser.allow_extras();
    for (const Parameter& parameter : command.parameters) {
        declare(parser, Usage(parameter));
    }
    std::string problem;
    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        problem = error.what();
    }
    // A misspelt flag is the likelier cause of whatever else is missing.
    for (const std::string& word : parser.remaining()) {
        if (word != "--") {
            rejectWord(command, word);
        }
    }
    if (!problem.empty()) {
        throw Error("{}; usage: {}", problem, usageLine(command));
    }
    for (const Parameter& parameter : command.parameters) {
        const Usage usage(parameter);
        arguments.values[usage.name] = parser.get_option(usage.name)->results();
    }
    return arguments;
}

const Command& findCommand(const std::vector<Command>& commands, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.name == name) {
            return command;
        }
        names.push_back(command.name);
    }
    throw Error("there is no command '{}'; choose from {}", name, join(names, ", "));
}

bool asksForHelp(const std::string& word) {
    return word == "--help" || word == "-h";
}

int dispatch(const std::vector<std::string>& words, const std::vector<Command>& commands) {
    if (words.empty() || words[0] == "help" || asksForHelp(words[0])) {
        words.size() > 1 ? printHelp(findCommand(commands, words[1])) : printOverview(commands);
        return 0;
    }
    const Command& command = findCommand(commands, words[0]);
    if (std::any_of(words.begin(), words.end(), asksForHelp)) {
        printHelp(command);
        return 0;
    }
    return command.run(Course::current(), parse(command, {words.begin() + 1, words.end()}));
}

}  // namespace

int runCommandLine(int argc, char** argv, const std::vector<Command>& commands) {
    try {
        return dispatch({argv + 1, argv + argc}, commands);
    } catch (const std::exception& error) {
        std::fflush(stdout);
        fmt::print(stderr, "course: {}\n", error.what());
        return 2;
    }
}

}  // namespace course
