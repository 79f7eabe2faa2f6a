# shellcheck shell=bash
# What the checks of the packages share: a scratch directory outside the checkout, and ways to fail.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
. "$project/scripts/common.sh"
export LC_ALL=C.UTF-8

work=$(realpath "$(mktemp -d)")
chmod 755 "$work"
trap 'jobs -pr | xargs -r kill; wait; chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"

# usage: expect WHAT WANTED FOUND
expect() {
  diff --label wanted --label found -U0 <(echo "$2") <(echo "$3") >&2 || fail "$1: not as wanted."
}

# Prints the command line that runs a program on the home in $1, with no Java on PATH and, under root, as nobody.
as_stranger() {
  mkdir -p "$1"
  if ((EUID == 0)); then
    chown 65534:65534 "$1"
    printf '%s\n' setpriv --reuid=65534 --regid=65534 --clear-groups
  fi
  printf '%s\n' env -i "HOME=$1" "PATH=$work/no programs"
}
