#!/usr/bin/env bash
# Takes the last commit from a clone to a release archive to a prefix, removes all but the prefix,
# and runs what is there. It costs a build, so `./dev distcheck` runs it and `meson test` does not.
cd "$(dirname "$0")/../.." || exit
source tests/support/tap.sh

work=$scratch/work prefix="$scratch/a prefix"

make_archive() {
  git clone --quiet "file://$PWD" "$work/clone"
  meson setup -Dtests=false "$work/dist" "$work/clone"
  meson dist -C "$work/dist" --no-tests --formats gztar
  mkdir "$work/source"
  tar -xf "$work"/dist/meson-dist/*.tar.gz --strip-components=1 -C "$work/source"
  # Being the same, the two need only one build.
  diff -r --exclude=.git "$work/clone" "$work/source"
}

install_archive() {
  meson setup -Dtests=false --buildtype=plain --prefix="$prefix" --libdir=lib \
    "$work/build" "$work/source"
  meson install -C "$work/build"
}

destdir_holds_all_but_the_caches() {
  meson install -C "$work/build" --destdir "$work/staged"
  diff -r --exclude=gschemas.compiled --exclude='*.cache' "$work/staged$prefix" "$prefix"
}

desktop_files_are_in_place() {
  cd "$prefix/share"
  ls applications/org.skrov.Skrov.desktop metainfo/org.skrov.Skrov.metainfo.xml \
    icons/hicolor/{scalable/apps/org.skrov.Skrov,symbolic/apps/org.skrov.Skrov-symbolic}.svg \
    man/man1/{skrov,skrov-cli}.1 bash-completion/completions/{skrov,skrov-cli} \
    locale/{ru,sv}/LC_MESSAGES/skrov.mo skrov/manual.html
  grep -qaF "$prefix/share/skrov/manual.html" "$prefix/bin/skrov"
}

# in_swedish COMMAND…: with none of the caller's environment, and a decimal comma.
in_swedish() {
  env -i PATH="$prefix/bin:$PATH" HOME="$scratch" LOCPATH="$scratch" LC_ALL=sv_SE.UTF-8 "$@"
}

command_line_lands() {
  localedef -i sv_SE -f UTF-8 "$scratch/sv_SE.UTF-8"
  in_swedish skrov-cli solve builtin:first-hop --first --seconds 100 -o hop.keys |
    grep -E 'klarar banan på [0-9]+,[0-9] s'
  in_swedish skrov-cli fly builtin:first-hop --keys hop.keys --json |
    grep -E '"outcome":"landed".*"x":[0-9]+\.[0-9]'
}

editor_opens_a_sample() {
  # shellcheck disable=SC2016
  in_swedish GTK_A11Y=none GDK_BACKEND=x11 GSK_RENDERER=cairo DBUS_SESSION_BUS_ADDRESS=disabled: \
    xvfb-run --auto-servernum sh -c '
      skrov builtin:meadow &
      timeout 60 xdotool search --sync --name "ng — Skrov"
      found=$?
      kill $! && exit $found'
}

library_links() {
  local flags
  # Without -r, read undoes pkg-config's quoting of the space.
  # shellcheck disable=SC2162
  read -a flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs \
    skrov-physics libpng)
  "${CC:-cc}" land.c -o land "${flags[@]}"
  LD_LIBRARY_PATH=$prefix/lib ./land box.png dart.png | grep '^landed'
}

if [[ ! -e .git ]]; then
  echo '1..0 # SKIP only a git checkout can make an archive'
  exit
fi
check /archive/holds-what-a-clone-holds make_archive
check /archive/installs install_archive
check /archive/destdir-holds-all-but-the-caches destdir_holds_all_but_the_caches

cp examples/land.c tests/fixtures/conformance/{box,dart}.png "$scratch"
cd "$scratch" || exit
rm -rf "$work"
check /archive/desktop-files-are-in-place desktop_files_are_in_place
check /archive/command-line-lands-in-swedish command_line_lands
check /archive/editor-opens-a-sample-in-swedish editor_opens_a_sample
check /archive/library-links library_links
finish
