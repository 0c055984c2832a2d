#!/bin/sh
# Prints the name of each folder inside FOLDER that holds something matching PATTERN, which Meson
# cannot find out for itself.
#
# Usage: list_folders.sh FOLDER PATTERN
set -eu
export LC_ALL=C
[ -d "$1" ] || exit 0
cd "$1"
IFS=''
pattern="*/$2"
for path in $pattern; do
    if [ -e "$path" ]; then printf '%s\n' "${path%%/*}"; fi
done | uniq
