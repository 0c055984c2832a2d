#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/game.hpp"

namespace platform {

// A game, and where its files are.
struct GameEntry {
    std::string name{};              // as typed on the command line
    std::filesystem::path folder{};  // holds its assets and `demo.input`
    GameInfo info{};
};

// The games of this stage, its main one first. The build writes this function.
std::vector<GameEntry> stageGames();

// The whole of `main`: reads `[GAME] [flags]`, runs that game (the first, by default) and returns
// the exit code.
int run(int argc, char** argv, const std::vector<GameEntry>& games);

}  // namespace platform
