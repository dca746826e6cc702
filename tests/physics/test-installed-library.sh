#!/bin/sh
# Installs the library into a temporary root, and uses it as a game would: through pkg-config.
set -eu
source=$1 build=$2
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
echo 1..3

meson install -C "$build" --no-rebuild --quiet --destdir "$root" --tags physics,devel >&2
library=$(find "$root" -name libskrov-physics.so.0)
package=$(find "$root" -name skrov-physics.pc)
flags=$(PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 \
  PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 pkg-config --cflags --libs "$package")
# shellcheck disable=SC2046,SC2086
${CC:-cc} -std=c99 -Wall -Wextra -Wpedantic -Werror "$source/examples/land.c" -o "$root/land" \
  $flags $(pkg-config --cflags --libs libpng)

fixtures=$source/tests/fixtures/conformance
LD_LIBRARY_PATH=$(dirname "$library") "$root/land" "$fixtures/box.png" "$fixtures/dart.png" |
  grep -q '^landed'
echo 'ok 1 /library/example-lands-with-the-installed-copy'

needed=$(objdump -p "$library" | awk '$1 == "NEEDED" { print $2 }' | sort | xargs)
[ "$needed" = 'libc.so.6 libm.so.6' ]
echo 'ok 2 /library/needs-only-libc-and-libm'

exported=$(nm -D --defined-only "$library" | awk '$2 == "T" { print $3 }' | sort)
declared=$(sed -n 's/^SKROV_API .*\(skrov_[a-z_]*\)(.*/\1/p' \
  "$(find "$root" -name skrov-physics.h)" | sort)
[ "$exported" = "$declared" ]
echo 'ok 3 /library/exports-just-what-its-header-declares'
