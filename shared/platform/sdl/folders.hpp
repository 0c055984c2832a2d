#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace platform {

// Where a game's files are sought, in order: its own folder, `assets` beside the program, then the
// engine's shared assets. None depends on the folder that the program was started from.
std::vector<std::filesystem::path> assetFolders(const std::filesystem::path& gameFolder = {});

// The font that comes with the engine. Throws std::runtime_error if it is in none of those folders.
std::filesystem::path bundledFont();

// This game's folder among the user's data, made if need be. Throws std::runtime_error.
std::filesystem::path playerSaveFolder(const std::string& game);

}  // namespace platform
