#include "loading_scene.hpp"

namespace runner {

platform::GameInfo describe() {
    return {.title = "Dawn Dash",
            .summary = "Jump and slide a pixel-art fox home by sunrise",
            .size = {screen.x, screen.y},
            .create = play<LoadingScene>({.background = night, .letterbox = screen})};
}

}  // namespace runner
