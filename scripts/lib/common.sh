# shellcheck shell=bash
# Sourced first by every script. Moves to the checkout's root and loads the rest.

say() { echo "==> $*" >&2; }

die() {
  echo "error: $*" >&2
  exit 1
}

have() { type -P "$1" >/dev/null; }

in_ci() { [[ "${CI:-}" == true ]]; }

# Says what is left out and why. In CI nothing may be.
go_without() {
  in_ci && die "$* (with CI=true, a missing part is a failure)"
  echo "note: $*" >&2
}

# Prints the comment at the top of the running script.
usage() { sed -n '2,/^$/s/^# \?//p' "$script_path"; }

reject_argument() {
  echo "error: $*" >&2
  usage >&2
  exit 2
}

# Prints the path $1, which the user gave, so that it holds from the root too.
from_caller() { [[ "$1" == /* ]] && echo "$1" || echo "$caller_dir/$1"; }

caller_dir="$PWD"
script_path="$(from_caller "$0")"
cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

source scripts/lib/packages.sh
source scripts/lib/debian-root.sh
source scripts/lib/mlir.sh
source scripts/lib/vulkan.sh
source scripts/lib/cmake.sh
source scripts/lib/llvm-source.sh
source scripts/lib/bazel.sh
