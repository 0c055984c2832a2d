#!/bin/sh
# Checks the types of the site's scripts, then tests the site in headless Chromium. CHROMIUM names
# the browser, if it is not `chromium` on PATH.
#
# Usage: tests/site/run.sh [OPTION...]    The options are for `node --test`.
set -eu
DAYBREAK_ROOT=$(cd "$(dirname "$0")/../.." && pwd -P)
DAYBREAK_BUILD=${DAYBREAK_BUILD:-$DAYBREAK_ROOT/build}
export DAYBREAK_ROOT DAYBREAK_BUILD
site=$DAYBREAK_ROOT/shared/course/site
folder=$DAYBREAK_BUILD/site-tests

[ -n "${CHROMIUM:-}" ] || sh "$DAYBREAK_ROOT/shared/build/packages.sh" browser
"$DAYBREAK_ROOT/course" site "$folder/site"

# Node looks for packages above the file that imports them, so the scripts are copied to there.
cd "$folder"
if ! cmp -s "$site/package-lock.json" node_modules/installed-versions; then
    cp "$site/package.json" "$site/package-lock.json" .
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/installed-versions
fi
rm -rf web tests
cp -R "$site/web" "$site/globals.d.ts" "$site/tsconfig.json" .
cp -R "$DAYBREAK_ROOT/tests/site" tests
node_modules/.bin/tsc --project .
node_modules/.bin/tsc --project tests
node --test "$@" tests/*.test.mjs
