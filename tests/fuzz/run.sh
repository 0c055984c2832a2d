#!/bin/sh
# Fuzzes one reader with libFuzzer, AddressSanitizer and UndefinedBehaviorSanitizer. The corpus
# and any input that fails are kept in build/fuzz/TARGET.
#
# Usage: tests/fuzz/run.sh atlas|map|scene|input_script [SECONDS]
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd -P)
target=${1:-}
seconds=${2:-180}
folder=${DAYBREAK_BUILD:-$root/build}/fuzz/$target
cd "$root"

case $target in
    atlas) seeds='tests/formats/examples/packed.json tests/formats/examples/tagged.json' ;;
    map) seeds='tests/formats/examples/*.tm? tests/formats/examples/old.json' ;;
    input_script) seeds='tests/fuzz/every_command.input final/games/*/*.input' ;;
    scene) seeds='tests/fuzz/*.json' ;;
    *) echo "Usage: $0 atlas|map|scene|input_script [SECONDS]" >&2 && exit 2 ;;
esac

sh shared/build/packages.sh core fuzzing
mkdir -p "$folder/corpus"
for seed in $seeds; do
    if [ -f "$seed" ]; then cp "$seed" "$folder/corpus/$(echo "$seed" | tr / -)"; fi
done

sh shared/build/write_unit.sh "$root" "$folder/platform.cpp" "$folder/unit.d" 'shared/platform/*.cpp'
sh shared/build/write_unit.sh "$root" "$folder/formats.cpp" "$folder/unit.d" \
    'shared/formats/*.cpp' 'shared/formats/*/*.cpp'
clang++ -std=c++20 -O1 -g1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -DDAYBREAK_SOURCE="\"$root\"" -Ishared \
    "$folder/platform.cpp" "$folder/formats.cpp" "tests/fuzz/$target.cpp" tests/fuzz/entry.cpp \
    -lpugixml -lz -lzstd -o "$folder/fuzzer"

cd "$folder"
./fuzzer corpus -max_total_time="$seconds" -timeout=20 -rss_limit_mb=2048 -print_final_stats=1
