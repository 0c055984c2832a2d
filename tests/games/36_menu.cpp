#include "harness/player.hpp"

namespace menu_36 {

using namespace harness;

TEST_CASE("the menu shows every other game and a click launches it", "[game]") {
    Player player("menu");
    player.step();
    const Picture menu = player.picture();
    for (const platform::GameEntry& game : platform::stageGames()) {
        INFO(game.name);
        const auto label = std::ranges::find(menu.marks, game.name, &Mark::text);
        REQUIRE((label == menu.marks.end()) == (game.name == "menu"));
        if (game.name != "menu") {
            const platform::Point at = centerOf(*label);
            player.play("click " + std::to_string(at.x) + " " + std::to_string(at.y));
            CHECK(player.host().takeLaunch().value_or("") == game.name);
            CHECK(player.picture().shows(game.info.summary));
        }
    }
    player.play("click 5 5");
    CHECK_FALSE(player.host().takeLaunch());
}

TEST_CASE("the arrows move round the menu and Enter launches and Escape quits", "[game]") {
    Player player("menu");
    const auto launchAfter = [&](const std::string& keys) {
        player.play(keys + "; tap Enter");
        return player.host().takeLaunch().value_or("nothing");
    };
    CHECK(launchAfter("tap Up") == "shooter");
    const std::string below = launchAfter("tap Down");
    CHECK(below != "shooter");
    CHECK(launchAfter("tap Up; tap Right; tap Right; tap Right; tap Right") == below);
    CHECK(launchAfter("tap Up; tap Left; tap Right") == "shooter");
    CHECK_FALSE(player.host().hasQuit());
    player.play("tap Escape");
    CHECK(player.host().hasQuit());
}

}  // namespace menu_36
