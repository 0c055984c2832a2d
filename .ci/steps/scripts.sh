#!/bin/sh
# Every shell script passes ShellCheck.
set -eu
. .ci/common.sh

project_files course .ci/run '*.sh' '*/run_autograder' | xargs shellcheck --external-sources
