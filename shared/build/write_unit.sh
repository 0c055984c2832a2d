#!/bin/sh
# Writes a .cpp file that includes every file matching the patterns, so that they compile as one
# unit and the headers are read once. The dependency file names their folders, so Ninja runs this
# again when a file comes or goes: no list of sources is kept by hand.
#
# Usage: write_unit.sh ROOT OUTPUT DEPENDENCY_FILE PATTERN...
# Patterns are relative to ROOT:
#     folder/*.cpp        the files that match
#     folder/**           every .cpp file below the folder
#     last:folder/*.cpp   only the last file that matches
#     !folder/file.cpp    leaves that file out
set -eu
export LC_ALL=C
root=$1 output=$2 dependency_file=$3
shift 3

print_matches() {
    IFS=''
    for file in $1; do
        if [ -f "$file" ]; then printf '%s\n' "$file"; fi
    done
    unset IFS
}

print_files() (
    cd "$root"
    for pattern in "$@"; do
        case $pattern in
            !*) ;;
            last:*) print_matches "${pattern#last:}" | tail -n 1 ;;
            */\*\*) find "${pattern%/*}/" -name '[!.]*.cpp' | sed 's|//|/|' | sort ;;
            *) print_matches "$pattern" ;;
        esac
    done
)

print_includes() {
    print_files "$@" | while read -r file; do
        case " $* " in *" !$file "*) ;; *) printf '#include "%s/%s"\n' "$root" "$file" ;; esac
    done
}

# A folder that does not exist yet is watched through the nearest one above it.
print_folders() {
    for pattern in "$@"; do
        folder=${pattern#last:}
        folder=$root/${folder%/*}
        while [ ! -d "$folder" ]; do folder=${folder%/*}; done
        case $pattern in
            !*) ;;
            */\*\*) find "$folder" -type d ;;
            *) printf '%s\n' "$folder" ;;
        esac
    done
}

printf '%s: %s\n' "$output" \
    "$(print_folders "$@" | uniq | sed 's/[ #]/\\&/g; s/\$/$$/g' | tr '\n' ' ')" >"$dependency_file"
includes=$(print_includes "$@")
# An unchanged unit keeps its date, and is not compiled again.
if [ ! -f "$output" ] || [ "$includes" != "$(cat "$output")" ]; then
    printf '%s\n' "$includes" >"$output"
fi
