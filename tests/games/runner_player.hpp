#pragma once

#include <algorithm>

#include "formats/atlas.hpp"
#include "harness/player.hpp"

namespace harness {

// Plays the runner by sight. It tells one picture from another by where in its atlas it comes from.
class RunnerPlayer : public Player {
public:
    explicit RunnerPlayer(std::uint64_t seed = 1, float fps = 20)
        : Player("runner", {.seed = seed, .fps = fps}),
          forest_(formats::readAtlas(host().findAsset("forest.json"))) {}

    // Waits for the title, and starts the run.
    void setOff() {
        REQUIRE(waitUntil([this] { return picture().shows("Press Space"); }, 5));
        play("tap Space");
    }

    Mark fox() const {
        const std::vector<Mark> images = picture().all(Mark::Kind::Image);
        const auto found = std::ranges::find_if(
            images, [](const Mark& mark) { return mark.image.name() == "fox.png"; });
        REQUIRE(found != images.end());
        return *found;
    }

    // What is drawn from the frames of this name, or of this name and a number.
    std::vector<Mark> seen(const std::string& name) const {
        std::vector<Mark> found = picture().all(Mark::Kind::Image);
        std::erase_if(found, [&](const Mark& mark) { return nameOf(mark) != name; });
        return found;
    }

    // One frame of careful play: slide under bees, and jump the rest.
    void dodge() {
        const Picture view = picture();
        const float foxX = centerOf(fox()).x;
        bool jumps = false;
        bool slides = false;
        for (const Mark& mark : view.marks) {
            const std::string name = nameOf(mark);
            const float ahead = name.empty() ? 1000 : centerOf(mark).x - foxX;
            slides = slides || (name == "bee" && ahead > -60 && ahead < 160);
            jumps = jumps || ((name == "thorns" || name == "stump" || name == "beetle") &&
                              ahead > 60 && ahead < 170);
        }
        hold(platform::Key::Space, jumps);
        hold(platform::Key::Down, slides);
    }

private:
    void hold(platform::Key key, bool isDown) {
        using Type = platform::Event::Type;
        send({.type = isDown ? Type::KeyDown : Type::KeyUp, .key = key});
    }

    std::string nameOf(const Mark& mark) const {
        if (mark.image.name() != "forest.png") {
            return "";
        }
        const auto frame = std::ranges::find_if(forest_.frames, [&](const auto& each) {
            return static_cast<float>(each.region.x) == mark.source.x &&
                   static_cast<float>(each.region.y) == mark.source.y;
        });
        return frame->name.substr(0, frame->name.find_first_of("0123456789") - 1);
    }

    formats::Atlas forest_;
};

}  // namespace harness
