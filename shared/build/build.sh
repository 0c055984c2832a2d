#!/bin/sh
# Brings targets up to date, setting up the build folder first if need be. It says nothing when
# there is nothing to do, and otherwise reports on standard error.
#
# Usage: build.sh debug|release TARGET...
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd -P)
kind=$1
shift
folder=${DAYBREAK_BUILD:-$root/build}/$kind
exec >&2 </dev/null

# Two Ninjas in one folder would corrupt it.
take_turns() {
    command -v flock >/dev/null || return 0
    exec 9>"$folder.lock"
    flock -w 2 9 || { echo "Waiting for another build in $folder"; flock 9; }
}

set_up() {
    echo "Setting up $folder"
    rm -rf "$folder"
    if [ "$kind" = release ]; then set -- -Doptimization=2; fi
    meson setup "$folder" "$root" "$@" >"$folder.log" 2>&1 || { cat "$folder.log"; exit 1; }
    printf '%s\n' "$root" >"$folder/source-folder"
}

reconfigure() {
    meson setup --reconfigure "$folder" "$root" >"$folder.log" 2>&1 || { cat "$folder.log"; exit 1; }
}

mkdir -p "$(dirname "$folder")"
take_turns
# A build folder is of no use once its checkout has moved.
if [ "$(cat "$folder/source-folder" 2>/dev/null)" != "$root" ]; then
    set_up
elif [ "$1" = reconfigure ]; then
    reconfigure
fi
if [ "$1" = reconfigure ]; then exit 0; fi

cd "$folder"
case $(ninja -n "$@" 2>&1) in
    *'no work to do'*) exit 0 ;;
    # A day or a package has arrived, or a meson.build has changed. Ninja would be noisy about it.
    *'unknown target'* | *'Regenerating build files'*) reconfigure ;;
esac
NINJA_STATUS='Building [%f/%t] ' ninja ${DAYBREAK_JOBS:+"-j$DAYBREAK_JOBS"} "$@" 9>&-
