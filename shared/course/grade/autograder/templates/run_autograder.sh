#!/bin/sh
# Gradescope runs this for each submission, as root, in a container that is then thrown away. No
# sandbox can be made in there, so the student's code is compiled and run as an ordinary user.
set -eu
root=${AUTOGRADER:-/autograder}
mkdir -p "$root/results"
chmod 700 "$root/source" "$root/results"
rm -f "$root/results/results.json"
cd "$root/source/daybreak"

# If the grader itself fails there are no results, which Gradescope reports as its own fault.
sh course grade --day @DAYS@ @HIDDEN@ --no-sandbox --jobs 1 --out ../grades "$root/submission"
sh course report ../grades --out ../grades --gradescope "$root/results/results.json"
