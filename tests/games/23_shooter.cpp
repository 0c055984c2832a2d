#include <fstream>

#include "shooter.hpp"

namespace shooter_23 {
using namespace harness;

TEST_CASE("the shooter's waves come from its file and its high score is saved by name", "[game]") {
    ShooterPlayer player;
    player.startGame();
    player.cheatToWave(4);
    player.nuke();
    REQUIRE(player.reads("VICTORY"));
    const long score = player.score();
    player.play(R"(type " Zoëy"; tap Backspace; wait 1; tap Enter; wait 2)");
    player.relaunch();
    CHECK(player.reads("Best " + std::to_string(score) + "  Zoë"));
    CHECK_FALSE(player.picture().shows("Zoëy"));
}

TEST_CASE("the shooter keeps aside a save that holds nonsense", "[game]") {
    ShooterPlayer player;
    const std::filesystem::path folder = player.host().saveFolder();
    std::ofstream(folder / "save.json") << R"({"version": 1, "values": {"score": "lots"}})";
    CHECK(mentions(warningsFrom([&] { player.step(); }), "must be a whole number"));
    CHECK(player.picture().shows("could not be read"));
    CHECK(std::filesystem::exists(folder / "save.json.damaged-1"));
}

}  // namespace shooter_23
