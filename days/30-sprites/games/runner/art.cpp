#include "art.hpp"

#include "platform/image_file.hpp"

namespace runner {
namespace {

Art loadArt(Context& context) {
    const auto file = [&](const char* name) { return context.host.findAsset(name); };
    const auto atlas = [&](const char* name) { return Atlas(file(name)); };
    const auto image = [&](const char* name) { return platform::loadImage(file(name)); };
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
    };
}

}  // namespace

const Art& artOf(const ContextUser& user) {
    auto& art = user.shared().get<std::optional<Art>>();
    if (!art) {
        art = loadArt(user.context());
    }
    return *art;
}

}  // namespace runner
