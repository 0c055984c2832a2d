#!/bin/sh
# Others can use the engine without this checkout: a game from `./course new` builds and runs against
# an install of the release archive, and through a wrap; and an exported day passes its lessons.
# The archive and the wrap hold what is committed.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$PWD

quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log"; exit 1; }
}

# Unoptimised, to save time. Usage: build FOLDER OPTION...
build() {
    source=$1
    shift
    quietly meson setup "$source/build" "$source" --buildtype=debug -Dwerror=true "$@"
    quietly meson compile -C "$source/build"
}

# A screenshot draws text, so the font was found too.
play() {
    rm -f "$scratch/picture.png"
    (cd / && "$1" --headless --frames 60 --screenshot "$scratch/picture.png")
    [ -s "$scratch/picture.png" ]
}

echo 'Making the release archive'
git clone --quiet "$root" "$scratch/checkout"
git clone --quiet --bare "$root" "$scratch/daybreak.git"
quietly meson setup "$scratch/checkout/build" "$scratch/checkout" -Dcourse=false
quietly meson dist -C "$scratch/checkout/build" --no-tests --formats gztar
mkdir "$scratch/release"
tar -xf "$scratch"/checkout/build/meson-dist/*.tar.gz -C "$scratch/release" --strip-components 1
rm -rf "$scratch/checkout"

echo 'Installing it'
build "$scratch/release" -Dcourse=false --prefix "$scratch/prefix" --libdir lib
quietly meson install -C "$scratch/release/build"
rm -rf "$scratch/release"

echo 'A new game, on the install'
quietly ./course new "$scratch/installed game"
build "$scratch/installed game" --wrap-mode=nofallback --pkg-config-path "$scratch/prefix/lib/pkgconfig"
play "$scratch/installed game/build/my-game"
rm -rf "$scratch/prefix"

echo 'A new game, through a wrap'
quietly ./course new "$scratch/wrapped game" --url "file://$scratch/daybreak.git"
build "$scratch/wrapped game" --force-fallback-for=daybreak
play "$scratch/wrapped game/build/my-game"

for stage in day09 day35; do
    echo "An export of $stage"
    quietly ./course export "$stage" "$scratch/$stage"
    mv "$scratch/$stage" "$scratch/moved $stage"
    build "$scratch/moved $stage" -Doptimization=0 -Ddebug=false
    play "$scratch/moved $stage/build/$stage"
    quietly meson test -C "$scratch/moved $stage/build"
done
