#!/bin/sh
# The tests that are too slow for `./course test`.
set -eu

./course test --slow
