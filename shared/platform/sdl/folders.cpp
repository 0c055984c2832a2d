#include "platform/sdl/folders.hpp"

#include "platform/headless_host.hpp"
#include "platform/sdl/handles.hpp"

namespace platform {

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

std::vector<std::filesystem::path> assetFolders(const std::filesystem::path& gameFolder) {
    std::vector<std::filesystem::path> folders;
    if (!gameFolder.empty()) {
        folders.push_back(gameFolder);
    }
    if (const SdlText programFolder{SDL_GetBasePath(), SDL_free}) {
        folders.push_back(std::filesystem::path(programFolder.get()) / "assets");
    }
    // The build defines this as one quoted path, or as several with commas between.
    for (const char* shared : {DAYBREAK_ASSETS}) {
        folders.emplace_back(shared);
    }
    return folders;
}

std::filesystem::path bundledFont() {
    return HeadlessHost({.assetFolders = assetFolders()}).findAsset("DejaVuSans.ttf");
}

std::filesystem::path playerSaveFolder(const std::string& game) {
    const SdlText folder{SDL_GetPrefPath("daybreak", game.c_str()), SDL_free};
    if (!folder) {
        throw sdlError("there is no folder for saves");
    }
    return folder.get();
}

}  // namespace platform
