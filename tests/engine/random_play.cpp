// Every game, played by someone who has not read the instructions.
#include <algorithm>
#include <cstdio>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "harness/world.hpp"

namespace random_play {
using namespace engine;
using namespace harness;

Event randomEvent(Random& random) {
    using Type = Event::Type;
    constexpr std::array types{Type::KeyDown,     Type::KeyDown,    Type::KeyUp,
                               Type::KeyUp,       Type::MouseMoved, Type::MouseDown,
                               Type::MouseUp,     Type::Wheel,      Type::TextTyped,
                               Type::GamepadDown, Type::GamepadUp,  Type::GamepadMoved};
    constexpr std::array usualKeys{Key::Left, Key::Right, Key::Up,
                                   Key::Down, Key::Space, Key::Enter};
    const auto any = [&](std::size_t count) {
        return random.integer(0, static_cast<int>(count) - 1);
    };
    return {.type = random.chance(0.005F) ? Type::FocusLost : types.at(any(types.size())),
            .key = random.chance(0.7F) ? usualKeys.at(any(usualKeys.size()))
                                       : static_cast<Key>(any(platform::keyCount)),
            .mouseButton = random.chance(0.8F) ? MouseButton::Left : MouseButton::Right,
            .position = {random.range(-20, 1000), random.range(-20, 700)},
            .gamepadButton = static_cast<GamepadButton>(any(platform::gamepadButtonCount)),
            .gamepadAxis = static_cast<GamepadAxis>(any(platform::gamepadAxisCount)),
            .amount = random.range(-1, 1),
            .text = random.chance(0.5F) ? "a" : "é"};
}

void mash(Player& player, Random& random, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        while (random.chance(0.4F)) {
            player.send(randomEvent(random));
        }
        player.step();
    }
}

// The menu only runs the others.
std::vector<platform::GameEntry> playableGames() {
    std::vector<platform::GameEntry> games = platform::stageGames();
    std::erase_if(games, [](const platform::GameEntry& game) { return game.name == "menu"; });
    return games;
}

// A small window, because the swarm grows with it.
Picture afterMashing(const platform::GameEntry& game) {
    Player player(game, {.seed = 3, .size = {200, 150}});
    Random random(4);
    mash(player, random, 12);
    return player.picture();
}

TEST_CASE("every game draws the same picture from the same seed and input", "[random-play]") {
    const auto isSame = [](const Mark& a, const Mark& b) {
        return a.points == b.points && a.color == b.color && a.text == b.text;
    };
    for (const platform::GameEntry& game : playableGames()) {
        INFO("playing " << game.name);
        const std::vector<Mark> first = afterMashing(game).marks;
        const std::vector<Mark> second = afterMashing(game).marks;
        CHECK_FALSE(first.empty());
        CHECK(std::equal(first.begin(), first.end(), second.begin(), second.end(), isSame));
    }
}

#ifdef __GLIBC__
// The most heap memory that was in use, in bytes.
std::size_t peakWhileMashing(Player& player, Random& random, int frames) {
    std::size_t peak = 0;
    for (int done = 0; done < frames; done += 100) {
        mash(player, random, 100);
        peak = std::max(peak, mallinfo2().uordblks + mallinfo2().hblkhd);
    }
    return peak;
}

TEST_CASE("every game survives 100000 frames of random input with flat memory", "[.soak]") {
    for (const platform::GameEntry& game : playableGames()) {
        INFO("playing " << game.name);
        Player player(game, {});
        Random random(5);
        std::size_t early = 0;
        std::size_t late = 0;
        const std::string warnings = warningsFrom([&] {
            early = peakWhileMashing(player, random, 50'000);
            late = peakWhileMashing(player, random, 50'000);
        });
        std::printf("%-20s %7zu KB in the first half, %7zu KB in the second\n", game.name.c_str(),
                    early / 1024, late / 1024);
        std::fflush(stdout);
        CHECK(late <= early + early / 10 + 100'000);
        CHECK(warnings.empty());
    }
}
#endif

}  // namespace random_play
