// The code in docs/engine.md is quoted from docs/examples, which is compiled and played here.
#include "../../docs/examples/coin_chase.hpp"
#include "harness/world.hpp"
#include "platform/files.hpp"

namespace guide {
using namespace harness;

TEST_CASE("all the code in the engine's guide is from its example", "[guide]") {
    const std::filesystem::path docs = std::filesystem::path(DAYBREAK_SOURCE) / "docs";
    const std::string page = platform::readFile(docs / "engine.md", 1U << 20U);
    const std::string example = platform::readFile(docs / "examples/coin_chase.hpp", 1U << 20U);
    const std::string opening = "```cpp\n";
    int blocks = 0;
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
        at += opening.size();
        const std::string block = page.substr(at, page.find("```", at) - at);
        INFO(block);
        CHECK(mentions(example, block));
        ++blocks;
    }
    CHECK(blocks >= 4);
}

TEST_CASE("the guide's game can be won", "[guide]") {
    Player player(platform::GameEntry{.info = coin_chase::describe()}, {});
    player.play("hold Right 30");
    CHECK(player.picture().numberAfter("Coins") == 1);
    player.play("hold Right 100");
    CHECK(player.picture().shows("You win"));
}

}  // namespace guide
