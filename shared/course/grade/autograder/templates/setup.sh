#!/bin/sh
# Gradescope runs this once, as root, to make the image that every submission is graded in.
set -eu
source=${AUTOGRADER:-/autograder}/source
cd "$source/daybreak"
sh shared/build/packages.sh core grading

# The default image, Ubuntu 22.04, has g++ 11 and Meson 0.61. The course needs 12 and 1.0.
if [ "$(c++ -dumpversion | cut -d. -f1)" -lt 12 ]; then
    apt-get update
    apt-get install -y --no-install-recommends g++-12
    export CXX=g++-12
fi
if [ "$(meson --version | cut -d. -f1)" -lt 1 ]; then
    apt-get update
    apt-get install -y --no-install-recommends python3-pip
    python3 -m pip install 'meson>=1.0,<2'
fi

# Student code runs as an ordinary user, who must not read the solutions or the hidden tests.
chmod 700 "$source"

# Grading our own solution builds the tool and all that submissions share, so that theirs is quick.
sh course grade --day @DAYS@ @HIDDEN@ --no-sandbox --out ../trial @SOLUTION@
