#!/bin/sh
# The benchmarks' Lua passes its type checker, which comes from conda-forge.
set -eu
. .ci/common.sh

checker=$cache/lua
if [ ! -x "$checker/bin/lua-language-server" ]; then
    micromamba create --quiet --yes --prefix "$checker" --channel conda-forge \
        lua-language-server=3.17.1
fi

"$checker/bin/lua-language-server" --check tests/bench/drawing/love --checklevel Warning \
    --logpath "$checker/log"
