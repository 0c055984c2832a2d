#!/bin/sh
# `final`, the platform and the file readers under AddressSanitizer and UBSan.
set -eu
. .ci/common.sh

set_up sanitizers -Db_sanitize=address,undefined \
    -Dcpp_args='-g1 -fsanitize=float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
build_and_run tests/final-tests tests/platform-tests tests/formats-tests
