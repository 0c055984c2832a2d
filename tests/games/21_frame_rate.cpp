#include <set>
#include <string>

#include "harness/player.hpp"

namespace frame_rate_21 {
using namespace harness;

std::set<std::string> linesWith(const Picture& picture, const char* words) {
    std::set<std::string> lines;
    for (const std::string& line : picture.texts()) {
        if (mentions(line, words)) {
            lines.insert(line);
        }
    }
    return lines;
}

TEST_CASE("only fixed steps land alike on every machine and only swept bullets all hit", "[game]") {
    Player player("frame-rate", {.fps = 10});
    player.wait(2.1F);
    const Picture picture = player.picture();
    CHECK(linesWith(picture, "fixed steps").size() == 1);
    CHECK(linesWith(picture, "a step a frame").size() >= 3);
    CHECK(picture.numberAfter("fixed steps") == Approx(316).margin(8));
    CHECK(picture.numberAfter("Swept") >= picture.numberAfter("hits in") - 1);
    CHECK(picture.numberAfter("Not swept") < picture.numberAfter("Swept") / 2);
}

}  // namespace frame_rate_21
