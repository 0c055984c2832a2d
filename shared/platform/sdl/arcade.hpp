#pragma once

#include <memory>
#include <span>
#include <vector>

#include "platform/headless_host.hpp"
#include "platform/program.hpp"

namespace platform {

// Runs a game with a host of its own. If that game launches another, it waits while the other
// runs, and carries on when the other quits or the player presses `backKey`.
class Arcade {
public:
    static constexpr Key backKey = Key::F10;

    struct Options {
        std::uint64_t seed = 1;
        Size size{};
        std::optional<std::filesystem::path> fileToOpen{};
        bool usesPlayerSaves = false;  // if not, saves last only as long as the arcade
        bool isHeadless = true;
        bool mustRepeat = true;
    };

    // The games must outlive the arcade.
    Arcade(std::span<const GameEntry> games, const GameEntry& first, Options options);
    ~Arcade();
    Arcade(const Arcade&) = delete;
    Arcade& operator=(const Arcade&) = delete;

    // Both this and the constructor throw std::runtime_error, naming the game, if the game throws.
    void runFrame(const Frame& frame, Canvas& canvas);
    bool isOver() const { return running_.empty(); }

    // The game that the next frame goes to, and its window's size. The arcade must not be over.
    const GameEntry& current() const;
    Size size() const;
    void resize(Size size);

private:
    class Running;

    void start(const GameEntry& entry, Size size);
    std::filesystem::path saveFolderOf(const std::string& game);

    std::span<const GameEntry> games_;
    Options options_;
    std::optional<TemporaryFolder> temporarySaves_{};
    std::vector<std::unique_ptr<Running>> running_;  // the one in front is last
};

}  // namespace platform
