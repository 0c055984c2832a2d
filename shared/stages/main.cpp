// Where the program of every stage begins.
#include "platform/program.hpp"

int main(int argc, char** argv) {
    return platform::run(argc, argv, platform::stageGames());
}
