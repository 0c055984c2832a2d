#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "platform/program.hpp"

namespace platform {

// What the command line asks for. docs/platform.md describes each flag.
struct Flags {
    const GameEntry* game = nullptr;  // one of those given to `parseFlags`
    bool wantsHelp = false;
    bool isHeadless = false;
    std::optional<std::uint64_t> frames{};
    std::optional<Size> size{};
    std::optional<std::uint64_t> seed{};
    std::optional<float> framesPerSecond{};
    std::optional<std::filesystem::path> record{};
    std::optional<std::filesystem::path> input{};
    std::optional<std::filesystem::path> screenshot{};
    std::optional<std::filesystem::path> open{};
};

// Reads `[GAME] [flags]`. Throws std::invalid_argument with one line that gives the valid choices.
Flags parseFlags(std::span<const std::string> words, std::span<const GameEntry> games);

std::string helpText(const std::string& program, std::span<const GameEntry> games);

}  // namespace platform
