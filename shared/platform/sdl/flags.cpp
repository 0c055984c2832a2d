#include "platform/sdl/flags.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include "platform/input_script.hpp"
#include "platform/text.hpp"

namespace platform {
namespace {

template <typename Number>
Number flagNumber(std::string_view text, Number least, Number most) {
    if (const std::optional<Number> number = parseNumber(text, least, most)) {
        return *number;
    }
    throw std::invalid_argument("a number from " + std::to_string(std::uint64_t(least)) + " to " +
                                std::to_string(std::uint64_t(most)));
}

Size flagSize(std::string_view text) {
    constexpr auto largest = static_cast<int>(largestWindowSide);
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const std::optional<int> width = parseNumber(text.substr(0, cross), 1, largest);
    const std::optional<int> height =
        parseNumber(text.substr(std::min(cross + 1, text.size())), 1, largest);
    if (!width || !height) {
        throw std::invalid_argument("a size such as 800x600, with sides from 1 to " +
                                    std::to_string(largest));
    }
    return {static_cast<float>(*width), static_cast<float>(*height)};
}

std::filesystem::path flagPngFile(std::string_view text) {
    if (!lowercase(text).ends_with(".png")) {
        throw std::invalid_argument("a file name that ends in .png");
    }
    return text;
}

struct FlagRule {
    std::string_view name;
    std::string_view value;  // empty if it takes none
    std::string_view help;
    // Throws std::invalid_argument, saying what the value should have been.
    void (*apply)(Flags& flags, std::string_view value);
};

constexpr std::uint64_t largestWhole = std::numeric_limits<std::uint64_t>::max();

constexpr std::array<FlagRule, 10> flagRules{{
    {"--headless", "", "run without a window, as fast as possible",
     [](Flags& flags, std::string_view) { flags.isHeadless = true; }},
    {"--frames", "N", "stop after N frames",
     [](Flags& flags, std::string_view text) {
         flags.frames = flagNumber<std::uint64_t>(text, 1, InputScript::mostFrames);
     }},
    {"--size", "WxH", "the window's size, such as 1280x720",
     [](Flags& flags, std::string_view text) { flags.size = flagSize(text); }},
    {"--seed", "N", "where random numbers start",
     [](Flags& flags, std::string_view text) {
         flags.seed = flagNumber<std::uint64_t>(text, 0, largestWhole);
     }},
    {"--fps", "N", "frames a second, instead of 60",
     [](Flags& flags, std::string_view text) {
         flags.framesPerSecond = flagNumber(text, 1.0F, highestFrameRate);
     }},
    {"--record", "FILE", "write what you do as an input script",
     [](Flags& flags, std::string_view text) { flags.record = text; }},
    {"--input", "FILE", "play an input script or a recording",
     [](Flags& flags, std::string_view text) { flags.input = text; }},
    {"--screenshot", "FILE.png", "save the last frame",
     [](Flags& flags, std::string_view text) { flags.screenshot = flagPngFile(text); }},
    {"--open", "FILE", "a file for the game to show, such as a map",
     [](Flags& flags, std::string_view text) { flags.open = text; }},
    {"--help", "", "show this", [](Flags& flags, std::string_view) { flags.wantsHelp = true; }},
}};

// The one of `choices` that has this name.
template <typename Choices>
const auto& chooseByName(const Choices& choices, std::string_view name, const std::string& kind) {
    std::string names;
    for (const auto& choice : choices) {
        if (choice.name == name) {
            return choice;
        }
        names += (names.empty() ? "" : ", ") + std::string(choice.name);
    }
    throw std::invalid_argument("unknown " + kind + " " + inQuotes(name) + "; choose from " +
                                names);
}

// Applies `--flag`, `--flag value` or `--flag=value`, and removes it from the front of `words`.
void takeFlag(std::span<const std::string>& words, Flags& flags) {
    const std::string_view word =
        words.front() == "-h" ? std::string_view("--help") : words.front();
    words = words.subspan(1);
    const std::size_t equals = word.find('=');
    const FlagRule& rule = chooseByName(flagRules, word.substr(0, equals), "flag");
    std::string_view value = equals < word.size() ? word.substr(equals + 1) : "";
    if (!rule.value.empty() && value.empty() && !words.empty() && !words[0].starts_with("--")) {
        value = words.front();
        words = words.subspan(1);
    }
    const std::string name(rule.name);
    if (value.empty() != rule.value.empty()) {
        throw std::invalid_argument(value.empty()
                                        ? name + " needs a value: " + std::string(rule.value)
                                        : name + " takes no value");
    }
    try {
        rule.apply(flags, value);
    } catch (const std::invalid_argument& wanted) {
        throw std::invalid_argument(name + " needs " + wanted.what() + ", not " + inQuotes(value));
    }
}

std::string helpRow(std::string left, std::string_view right) {
    left.resize(std::max<std::size_t>(left.size() + 1, 24), ' ');
    return "  " + left + std::string(right) + "\n";
}

}  // namespace

Flags parseFlags(std::span<const std::string> words, std::span<const GameEntry> games) {
    if (games.empty()) {
        throw std::invalid_argument("this program has no games");
    }
    Flags flags;
    while (!words.empty()) {
        if (words.front().starts_with('-')) {
            takeFlag(words, flags);
        } else if (flags.game == nullptr) {
            flags.game = &chooseByName(games, words.front(), "game");
            words = words.subspan(1);
        } else {
            throw std::invalid_argument("unexpected " + inQuotes(words.front()) +
                                        " after the game " + flags.game->name +
                                        "; to open a file, use --open FILE");
        }
    }
    flags.game = flags.game != nullptr ? flags.game : &games.front();
    return flags;
}

std::string helpText(const std::string& program, std::span<const GameEntry> games) {
    std::string text =
        "Usage: " + program + " [GAME] [flags]\n\nGames (the first is the default):\n";
    for (const GameEntry& game : games) {
        text += helpRow(game.name, game.info.summary);
    }
    text += "\nFlags:\n";
    for (const FlagRule& rule : flagRules) {
        text += helpRow(std::string(rule.name) + " " + std::string(rule.value), rule.help);
    }
    return text + "\nF11 switches to full screen and back.\n\nExamples:\n  " + program +
           " --record run.input\n  " + program +
           " --headless --input run.input --screenshot end.png\n";
}

}  // namespace platform
