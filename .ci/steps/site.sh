#!/bin/sh
# The site's type check, and its tests in Chromium.
set -eu

sh tests/site/run.sh
