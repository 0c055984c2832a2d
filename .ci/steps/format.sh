#!/bin/sh
# Every C++ file is as clang-format would have it.
set -eu
. .ci/common.sh

project_files '*.cpp' '*.hpp' | distinct | xargs -P "$jobs" -n 100 clang-format --dry-run --Werror
