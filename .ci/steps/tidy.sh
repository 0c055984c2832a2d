#!/bin/sh
# Every version of every C++ file passes clang-tidy, and clang's own warnings. Most of its time goes
# on the libraries' headers, so files are checked in units: one for what is new on each day, and one
# for each other folder.
set -eu
. .ci/common.sh

# Prints "UNIT STAGE_FOLDER FILE" for each file of a stage, and for the tests of each day.
files_by_day() {
    project_files 'days/*.?pp' 'final/*.?pp' | distinct |
        sed -E 's#^(days/[^/]*|final)/.*#\1 \1 &#'
    for day in days/*/; do
        number=$(basename "$day" | cut -c 1-2)
        project_files "tests/lessons/${number}_*.cpp" "tests/games/${number}_*.cpp" |
            sed "s#^#${day%/} ${day%/} #"
    done
}

# The same for the rest. Programs cannot share a unit.
files_by_folder() {
    project_files '*.cpp' '*.hpp' ':!days/' ':!final/' ':!tests/lessons/*.cpp' ':!tests/games/*.cpp' |
        while read -r file; do
            unit=${file%/*}
            case $file in */main.cpp | tests/fuzz/* | docs/*) unit=$file ;; esac
            if grep -q '^int main(' "$file"; then unit=$file; fi
            echo "$unit final $file"
        done
}

{ files_by_folder && files_by_day; } | awk '
    !($1 in unit) { unit[$1] = $2; order[++count] = $1 }
    { unit[$1] = unit[$1] " " $3 }
    END { for (each = 1; each <= count; each++) print unit[order[each]] }' | check_units tidy
