#!/bin/sh
# The whole of `./course test`, with warnings as errors.
set -eu
. .ci/common.sh

sh shared/build/build.sh debug build.ninja
meson configure "$build/debug" -Dwerror=true
./course test
