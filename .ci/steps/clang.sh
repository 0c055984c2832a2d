#!/bin/sh
# `final`, the platform and the file readers with clang and Catch2 3, which Debian 12 lacks.
# It comes from conda-forge, unless CATCH2_PREFIX says where it is installed.
set -eu
. .ci/common.sh

catch=${CATCH2_PREFIX:-$cache/catch2}
if [ ! -d "$catch/include/catch2" ]; then
    # Later builds need a newer libstdc++ than Debian's.
    micromamba create --quiet --yes --prefix "$catch" --channel conda-forge --no-deps catch2=3.7.1
fi

export CXX=clang++ PKG_CONFIG_PATH="$catch/share/pkgconfig"
set_up clang
build_and_run tests/final-tests tests/platform-tests tests/formats-tests
