# shellcheck shell=bash
# For tests that are scripts. Gives them an empty folder, $scratch, and prints TAP.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cases=0 failures=0

# check NAME COMMAND…: passes if no step of the command fails. Shows its output otherwise.
check() {
  local status
  ((++cases))
  # Bash ignores `set -e` in a condition, so the status is read afterwards.
  (
    set -eo pipefail
    "${@:2}"
  ) >"$scratch/output" 2>&1
  status=$?
  if ((status == 0)); then
    echo "ok $cases $1"
  else
    sed 's/^/# /' "$scratch/output"
    echo "not ok $cases $1"
    ((++failures))
  fi
}

# check_with PROGRAM NAME COMMAND…: the same, but skipped where the program is missing.
check_with() {
  if command -v "$1" >/dev/null; then
    check "${@:2}"
  else
    echo "ok $((++cases)) $2 # SKIP needs $1"
  fi
}

# silent COMMAND…: fails if the command fails or prints anything.
silent() {
  local output
  output=$("$@" 2>&1) && [[ -z $output ]] && return
  echo "$output"
  return 1
}

finish() {
  echo "1..$cases"
  ((failures == 0))
}
