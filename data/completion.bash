# shellcheck shell=bash
# Completion for skrov and skrov-cli. Commands, options and overlays are read from --help.

# _skrov_listed HEADING COMMAND…: prints the first word of each line under a heading of the help.
_skrov_listed() {
  LC_ALL=C "${@:2}" --help 2>/dev/null | sed -n "/^$1:/,/^\$/s/^  \([a-z-]*\).*/\1/p"
}

# Prints a command's long options, with "=" after those that take a value.
_skrov_options() {
  LC_ALL=C "$@" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+=?).*/\2/p'
}

# _skrov_words CURRENT WORDS [PREFIX]
_skrov_words() {
  mapfile -t COMPREPLY < <(compgen -P "${3:-}" -W "$2" -- "$1")
}

# _skrov_files CURRENT PATTERN: offers folders, and the files whose names end in the pattern.
_skrov_files() {
  local name
  compopt -o filenames 2>/dev/null
  while IFS= read -r name; do
    if [[ -d ${name/#\~/$HOME} || ${name,,} =~ ($2)$ ]]; then
      COMPREPLY+=("$name")
    fi
  done < <(compgen -f -- "$1")
}

_skrov() {
  local command=("${1/#\~/$HOME}") current=$2 option=$3
  COMPREPLY=()
  # Bash splits --option=value into three words.
  if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
    current=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if [[ $1 == *skrov-cli ]]; then
    if ((COMP_CWORD == 1)); then
      _skrov_words "$current" "$(_skrov_listed Commands "${command[@]}") --help --version"
      return
    fi
    command+=("${COMP_WORDS[1]}")
  fi

  case $option in
    --rules) _skrov_words "$current" 'spacerace tutorial drift swept' ;;
    --game)
      _skrov_words "$current" 'diver spacerace tutorial luola'
      _skrov_files "$current" '\.skrov-game\.json'
      ;;
    --theme)
      _skrov_words "$current" 'rock ice jungle lava station'
      _skrov_files "$current" 'theme\.json'
      ;;
    --style) _skrov_words "$current" 'cave canyon station islands' ;;
    --mission) _skrov_words "$current" 'land collect return race doors' ;;
    --to) _skrov_words "$current" 'web spacerace folder tiled godot godot3 outline svg' ;;
    --backdrop) _skrov_words "$current" 'automatic inside outside' ;;
    --view) _skrov_words "$current" 'player art terrain guide' ;;
    --prefer) _skrov_words "$current" 'safety time fuel gentle' ;;
    --form) _skrov_words "$current" 'single masked' ;;
    --rest) _skrov_words "$current" 'air wall solid pad goal spawn' ;;
    --overlay)
      _skrov_words "${current##*,}" "$(_skrov_listed Overlays "${command[@]}")" \
        "${current%"${current##*,}"}"
      ;;
    --ship | --art) _skrov_files "$current" '\.png' ;;
    --shapes) _skrov_files "$current" '\.json' ;;
    --keys) _skrov_files "$current" '\.keys' ;;
    --replays | --time-to-beat) _skrov_files "$current" '\.keys|\.flights' ;;
    --save-runs) _skrov_files "$current" / ;;
    -o | --output | --trace | --sheet | --report) _skrov_files "$current" . ;;
    *)
      local options
      options=$(_skrov_options "${command[@]}")
      if [[ $option == --* && $options == *"$option="* ]]; then
        return # a number or a colour
      elif [[ $current == -* ]]; then
        _skrov_words "$current" "${options//=/}"
      elif [[ ${COMP_WORDS[*]:1:COMP_CWORD-1} == playtest*.skrov-pack.json*--replays* ]]; then
        _skrov_files "$current" '\.keys|\.flights'
      elif [[ ${command[1]:-} == pack ]]; then
        _skrov_files "$current" '\.skrov-pack\.json'
      elif [[ ${COMP_WORDS[COMP_CWORD]} != : && $option != : ]]; then # as in builtin:NAME
        _skrov_files "$current" '\.png|\.lev|\.skrov(-pack)?\.json'
      fi
      ;;
  esac
}

complete -F _skrov skrov skrov-cli
