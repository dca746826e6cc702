#!/usr/bin/env bash
# Validates what is installed beside the programs. Runs in the top folder, given the build folder.
source tests/support/tap.sh
source data/completion.bash

build=$1
PATH=$build/src/app:$build/src/cli:$PATH
desktop=$build/data/org.skrov.Skrov.desktop
metainfo=$build/data/org.skrov.Skrov.metainfo.xml

# The project has no home page, which AppStream 0.16.2 and later warn about.
metainfo_is_valid() {
  local report
  report=$(appstreamcli validate --no-net --no-color "$metainfo") && return
  echo "$report"
  [[ $(grep '^[EW]:' <<<"$report" | awk '{ print $3 }') == url-homepage-missing ]]
}

desktop_files_are_translated() {
  local language
  while read -r language; do
    grep "^Keywords\[$language\]=.*;$" "$desktop"
    grep "<summary xml:lang=\"$language\">" "$metainfo"
  done <po/LINGUAS
}

format_page() {
  MANWIDTH=80 man --warnings=w --local-file "$1" >/dev/null
}

# documented PAGE [COMMAND]: prints the options that a man page gives to all, or to the command.
documented() {
  sed 's/\\-/-/g' "data/man/$1.1" | awk -v heading="^\\\\.S[HS] (OPTIONS|${2:-OPTIONS})( |$)" '
    /^\.S[HS]/ { inside = $0 ~ heading }
    inside && tag
    { tag = /^\.TP/ }' | grep -oE -e '--[a-z-]+' | sort -u
}

offered() {
  _skrov_options "$@" | tr -d = | sort -u
}

pages_match_the_help() {
  local command
  diff <(documented skrov) <(offered skrov)
  diff <(awk '$1 == ".SS" { print $2 }' data/man/skrov-cli.1) <(_skrov_listed Commands skrov-cli)
  for command in $(_skrov_listed Commands skrov-cli); do
    # Not every command takes all of the shared options.
    diff <(documented skrov-cli "$command") \
      <(sort -u <(offered skrov-cli "$command") <(documented skrov-cli))
  done
}

# completes EXPECTED WORD…: the last word is the one under the cursor.
completes() {
  COMP_WORDS=("${@:2}") COMP_CWORD=$(($# - 2))
  _skrov "$2" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
  diff <(echo "$1") <(printf '%s\n' "${COMPREPLY[@]}" | sort | paste -sd '|')
}

completion_offers_what_fits() {
  mkdir -p "$scratch/levels/more"
  cd "$scratch/levels"
  touch 'a cave.PNG' hop.skrov.json hop.keys notes.txt
  completes 'reach|render' skrov-cli re
  completes '--seconds|--ship' skrov-cli solve --s
  completes --ship skrov --s
  completes tutorial skrov-cli fly --rules t
  completes fuel skrov-cli solve --prefer = f
  completes 'masked|single' skrov-cli convert --form =
  completes grid,tightest skrov-cli render --overlay grid,ti
  completes '' skrov-cli render --zoom ''
  completes 'hop.keys|more' skrov-cli fly --keys ''
  completes 'a cave.PNG|hop.skrov.json|more' skrov-cli check --json ''
  completes 'a cave.PNG|hop.skrov.json|more' skrov ''
}

# completes_choices COMMAND OPTION [ARGUMENT…]: the refusal of a bad value lists the good ones.
completes_choices() {
  local refusal
  refusal=$(skrov-cli "$1" "${@:3}" builtin:first-hop "$2" '?' 2>&1) || true
  completes "$(grep -oE '[a-z]+' <<<"${refusal##*one of}" | sort | paste -sd '|')" \
    skrov-cli "$1" "$2" ''
}

completion_knows_every_choice() {
  completes_choices info --rules
  completes_choices solve --prefer
  completes_choices convert --form -o "$scratch/unwritten.png"
  completes_choices convert --rest -o "$scratch/unwritten.png"
  completes_choices dress --backdrop --theme rock -o "$scratch/unwritten.png"
}

every_option_that_takes_a_file_completes_one() {
  mkdir "$scratch/files"
  cd "$scratch/files"
  touch a.png a.keys a.json a.skrov-game.json
  local command option
  for command in $(_skrov_listed Commands skrov-cli); do
    for option in $(skrov-cli "$command" --help | sed -nE 's/^  (-., )?(--[a-z-]+)=FILE.*/\2/p'); do
      COMP_WORDS=(skrov-cli "$command" "$option" a) COMP_CWORD=3
      _skrov skrov-cli a "$option" || true
      echo "$command $option"
      ((${#COMPREPLY[@]} > 0))
    done
  done
}

check_with desktop-file-validate /install/desktop-file-is-valid \
  silent desktop-file-validate "$desktop"
check_with appstreamcli /install/metainfo-is-valid metainfo_is_valid
check /install/desktop-files-are-translated desktop_files_are_translated
check /install/schema-is-valid glib-compile-schemas --strict --dry-run data
for page in data/man/*.1; do
  check_with man "/install/man/${page##*/}-formats-cleanly" silent format_page "$page"
done
check /install/man/pages-match-the-help pages_match_the_help
check /install/completion/offers-what-fits completion_offers_what_fits
check /install/completion/knows-every-choice completion_knows_every_choice
check /install/completion/offers-files every_option_that_takes_a_file_completes_one
check_with shellcheck /install/scripts-pass-shellcheck shellcheck --external-sources \
  data/completion.bash packaging/make-deb packaging/windows/{build-libraries,make-zip} tests/windows/with-wine \
  tests/programs/fetch-godot4 po/update po/*.sh tests/{i18n,install,support}/*.sh
finish
