#include "platform/program.hpp"

namespace my_game {
platform::GameInfo describe();
}

int main(int argc, char** argv) {
    return platform::run(argc, argv, {{"my-game", GAME_FOLDER, my_game::describe()}});
}
