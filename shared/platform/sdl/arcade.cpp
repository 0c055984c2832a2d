#include "platform/sdl/arcade.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "platform/sdl/folders.hpp"

namespace platform {
namespace {

void runNamingTheGame(const GameEntry& entry, const std::function<void()>& gameCode) {
    try {
        gameCode();
    } catch (const std::exception& error) {
        throw std::runtime_error(entry.name + " stopped: " + error.what());
    } catch (...) {
        throw std::runtime_error(entry.name + " stopped: it threw something that is not a " +
                                 "std::exception");
    }
}

bool asksToGoBack(const Event& event) {
    return event.type == Event::Type::KeyDown && event.key == Arcade::backKey && !event.isRepeat;
}

}  // namespace

// A game, together with the host that it sees.
class Arcade::Running : public HeadlessHost {
public:
    Running(Arcade& arcade, const GameEntry& gameEntry, Size size)
        : HeadlessHost({.seed = arcade.options_.seed,
                        .size = size,
                        .assetFolders = assetFolders(gameEntry.folder),
                        .fileToOpen = arcade.options_.fileToOpen,
                        .mustRepeat = arcade.options_.mustRepeat}),
          entry(&gameEntry),
          arcade_(&arcade) {}

    // The game may use its host to the very end.
    ~Running() override { game.reset(); }

    std::filesystem::path saveFolder() override { return arcade_->saveFolderOf(entry->name); }
    RecordingSpeakers* pretendSpeakers() override {
        return arcade_->options_.isHeadless ? HeadlessHost::pretendSpeakers() : nullptr;
    }

    const GameEntry* entry;
    std::unique_ptr<Game> game{};
    bool wasWaiting = false;

private:
    Arcade* arcade_;
};

Arcade::Arcade(std::span<const GameEntry> games, const GameEntry& first, Options options)
    : games_(games), options_(std::move(options)) {
    start(first, options_.size);
}

Arcade::~Arcade() = default;

void Arcade::start(const GameEntry& entry, Size size) {
    auto running = std::make_unique<Running>(*this, entry, size);
    runNamingTheGame(entry, [&] { running->game = entry.info.create(*running); });
    running_.push_back(std::move(running));
}

void Arcade::runFrame(const Frame& frame, Canvas& canvas) {
    Running& front = *running_.back();
    // A game that was waiting never saw its keys being let go.
    std::vector<Event> events;
    if (std::exchange(front.wasWaiting, false)) {
        events.push_back({.type = Event::Type::FocusLost});
        events.insert(events.end(), frame.events.begin(), frame.events.end());
    }
    const Frame seen{frame.elapsedSeconds, events.empty() ? frame.events : events};
    const auto run = [&] { front.game->runFrame(seen, canvas); };
    runNamingTheGame(*front.entry, std::cref(run));
    if (front.hasQuit() ||
        (running_.size() > 1 && std::ranges::any_of(frame.events, asksToGoBack))) {
        running_.pop_back();
    } else if (const std::optional<std::string> name = front.takeLaunch()) {
        const auto entry = std::ranges::find(games_, *name, &GameEntry::name);
        if (entry == games_.end()) {
            throw std::runtime_error(front.entry->name + " stopped: there is no game " + *name);
        }
        front.wasWaiting = true;
        start(*entry, entry->info.size);
    }
}

const GameEntry& Arcade::current() const {
    return *running_.back()->entry;
}

Size Arcade::size() const {
    return running_.back()->windowSize();
}

void Arcade::resize(Size size) {
    running_.back()->resize(size);
}

std::filesystem::path Arcade::saveFolderOf(const std::string& game) {
    if (options_.usesPlayerSaves) {
        return playerSaveFolder(game);
    }
    if (!temporarySaves_) {
        temporarySaves_.emplace();
    }
    std::filesystem::create_directories(temporarySaves_->path() / game);
    return temporarySaves_->path() / game;
}

}  // namespace platform
