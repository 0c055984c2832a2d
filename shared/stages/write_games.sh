#!/bin/sh
# Prints the source of platform::stageGames() for these games, which are folders of GAMES_FOLDER.
#
# Usage: write_games.sh GAMES_FOLDER GAME...
set -eu
folder=$1
shift

namespace_of() { printf '%s' "$1" | tr - _; }

echo '#include "platform/program.hpp"'
for game in "$@"; do
    echo "namespace $(namespace_of "$game") { platform::GameInfo describe(); }"
done
echo 'std::vector<platform::GameEntry> platform::stageGames() {'
echo '    std::vector<GameEntry> games;'
for game in "$@"; do
    printf '    games.push_back({"%s", R"path(%s)path", ::%s::describe()});\n' \
        "$game" "$folder/$game" "$(namespace_of "$game")"
done
echo '    return games;'
echo '}'
