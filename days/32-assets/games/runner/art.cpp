#include "art.hpp"

namespace runner {
namespace {

Art loadArt(Context& context) {
    const auto atlas = [&](const char* name) { return context.assets.get<Atlas>(name); };
    const auto image = [&](const char* name) { return context.assets.get<Image>(name); };
    const auto sound = [&](const char* name) { return context.assets.get<Sound>(name); };
    std::vector<SpriteFrame> coin = sliceSheet(image("coin.png"), {.cell = {10, 10}});
    coin.resize(6);  // the sheet has six, and an animation cannot do with none
    return {
        .fox = atlas("fox.json"),
        .forest = atlas("forest.json"),
        .coin = Animation(coin, 10),
        .sky = image("sky.png"),
        .mountains = image("mountains.png"),
        .pines = image("pines.png"),
        .ground = image("ground.png"),
        .music = sound("music.wav"),
        .jumping = sound("jump.wav"),
        .collecting = sound("coin.wav"),
        .hurting = sound("hurt.wav"),
        .buzzing = sound("buzz.wav"),
        .winning = sound("win.wav"),
        .losing = sound("lose.wav"),
    };
}

}  // namespace

std::vector<std::string> artFiles() {
    return {"fox.json",  "forest.json", "coin.png",  "sky.png",  "mountains.png",
            "pines.png", "ground.png",  "music.wav", "jump.wav", "coin.wav",
            "hurt.wav",  "buzz.wav",    "win.wav",   "lose.wav"};
}

const Art& artOf(const ContextUser& user) {
    auto& art = user.shared().get<std::optional<Art>>();
    if (!art) {
        art = loadArt(user.context());
    }
    return *art;
}

}  // namespace runner
