#!/bin/sh
# Each version of each engine file compiles by itself. The build cannot tell: its units and its
# precompiled header would supply a missing #include.
set -eu
. .ci/common.sh

{
    project_files 'final/engine/*.?pp'
    project_files 'final/engine/*.?pp' 'days/*/engine/*.?pp' | sort -r | distinct
} | sort -u | sed 's|\(.*\)/engine/.*|\1 &|' | check_units compile
