#include "scenes.hpp"

namespace shooter {

platform::GameInfo describe() {
    return {.title = "Dawn Patrol",
            .summary = "A space shooter: hold off wave after wave",
            .create = play<Title>()};
}

}  // namespace shooter
