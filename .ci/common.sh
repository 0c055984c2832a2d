# shellcheck shell=sh
# What the steps share. They run from the root of the checkout.
export LC_ALL=C
build=${DAYBREAK_BUILD:-$PWD/build}
cache=$PWD/.cache/ci
jobs=${DAYBREAK_JOBS:-$(nproc)}

# Our own files that match the patterns, committed or not.
project_files() {
    git ls-files --cached --others --exclude-standard -- "$@" ':!work/' | sort -u |
        while read -r file; do
            if [ -f "$file" ]; then echo "$file"; fi
        done
}

# Keeps the first of each set of equal files on standard input. Most of a day repeats the day before.
distinct() {
    xargs -r sha256sum | awk '!seen[$1]++ { print $2 }'
}

# Sets up a Meson folder of CI's own, with warnings as errors. Usage: set_up NAME OPTION...
set_up() {
    folder=$build/$1
    shift
    if [ -f "$folder/build.ninja" ]; then set -- --reconfigure "$@"; fi
    mkdir -p "$build"
    meson setup "$folder" -Dwerror=true "$@" >"$folder.log" || { cat "$folder.log"; exit 1; }
}

# Builds these test programs in the folder that was set up last, and runs them.
build_and_run() {
    ninja -C "$folder" -j "$jobs" --quiet "$@"
    for program in "$@"; do
        echo "$program"
        "$folder/$program"
    done
}

# Runs .ci/check_unit.sh with that tool on each line of standard input, and counts the outcomes.
check_units() {
    mkdir -p "$cache"
    # The paths and names that the build defines as macros. Any text will do for a check.
    STRING_DEFINES=$(project_files '*meson.build*' | xargs grep -oh -- '-D[A-Z_]*="' | sort -u |
        sed 's/$/text"/')
    export STRING_DEFINES
    xargs -r -L 1 -P "$jobs" sh .ci/check_unit.sh "$1" "$cache" | awk '
        $0 == "unit passed" { passed++; next }
        $0 == "unit failed" { failed++; next }
        { print; fflush() }
        END { printf "%d passed, %d failed\n", passed, failed; exit failed > 0 || passed == 0 }'
}
