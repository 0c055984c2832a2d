#!/bin/sh
# Writes a .cpp file that includes every file matching the patterns, so that they compile as one
# unit and the headers are read once. The dependency file names their folders, so Ninja runs this
# again when a file comes or goes: no list of sources is kept by hand.
#
# Usage: write_unit.sh ROOT OUTPUT DEPENDENCY_FILE PATTERN...
# A pattern is relative to ROOT. One that starts with ! names a file to leave out.
set -eu
LC_ALL=C
root=$1 output=$2 dependency_file=$3
shift 3

print_includes() (
    cd "$root"
    for pattern in "$@"; do
        IFS=''
        for file in $pattern; do
            IFS=' '
            case " $* " in *" !$file "*) continue ;; esac
            if [ -f "$file" ]; then printf '#include "%s/%s"\n' "$root" "$file"; fi
        done
    done
)

print_folders() (
    cd "$root"
    for pattern in "$@"; do
        folder=${pattern%/*}
        while [ ! -d "$folder" ]; do folder=$(dirname "$folder"); done
        case $pattern in !*) ;; *) printf '%s/%s\n' "$root" "$folder" ;; esac
    done
)

printf '%s: %s\n' "$output" \
    "$(print_folders "$@" | uniq | sed 's/[ #]/\\&/g; s/\$/$$/g' | tr '\n' ' ')" >"$dependency_file"
includes=$(print_includes "$@")
# An unchanged unit keeps its date, and is not compiled again.
if [ ! -f "$output" ] || [ "$includes" != "$(cat "$output")" ]; then
    printf '%s\n' "$includes" >"$output"
fi
