#!/bin/sh
# Records each of final's games in the debug build, replays that recording in the release build, and
# compares the last frames byte for byte.
set -eu
cd "$(dirname "$0")/../.."
build=${DAYBREAK_BUILD:-$PWD/build}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0

for kind in debug release; do
    sh shared/build/build.sh "$kind" shared/stages/final
done
for folder in final/games/*/; do
    game=$(basename "$folder")
    "$build/debug/shared/stages/final" "$game" --headless --input "$folder/demo.input" \
        --record "$scratch/$game.input" --screenshot "$scratch/debug.png" >/dev/null
    "$build/release/shared/stages/final" "$game" --headless --input "$scratch/$game.input" \
        --screenshot "$scratch/release.png" >/dev/null
    if cmp -s "$scratch/debug.png" "$scratch/release.png"; then
        passed=$((passed + 1))
    else
        echo "$game replays differently"
        failed=$((failed + 1))
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
