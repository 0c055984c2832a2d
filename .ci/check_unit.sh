#!/bin/sh
# Checks some files as one unit, against a stage's engine. A pass is remembered by the contents of
# everything that the unit includes.
#
# Usage: check_unit.sh tidy|compile CACHE STAGE_FOLDER FILE...
set -eu
tool=$1 cache=$2 stage=$3
shift 3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unit=$scratch/unit.cpp
printf '#include "%s"\n' "$@" >"$unit"

flags="-std=c++20 -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror
    -I. -I$stage -Ishared -Itests $(pkg-config --cflags-only-I sdl2 | sed 's/-I/-isystem/g')
    $STRING_DEFINES"

# shellcheck disable=SC2086 # the flags are separate words
check() {
    case $1 in
        tidy) clang-tidy --quiet --config-file=.clang-tidy "$unit" -- $flags ;;
        compile) c++ -fsyntax-only $flags "$unit" ;;
        includes) c++ -MM -MG $flags "$unit" | tr -s ' \134' '\n' | grep -v -e ':$' -e '^/' ;;
    esac
}

fingerprint() {
    echo "$tool"
    c++ --version
    clang-tidy --version
    check includes | xargs sha256sum .clang-tidy "$0" 2>&1
}

pass=$cache/$(fingerprint | sha256sum | cut -d ' ' -f 1)
if [ -e "$pass" ] || check "$tool" >"$scratch/output" 2>&1; then
    touch "$pass"
    echo 'unit passed'
else
    printf '%s\nunit failed\n' "$(grep -v 'warnings generated' "$scratch/output" | head -n 150)"
fi
