# shellcheck shell=bash
# The MLIRs other than Debian's: the one in MLIR_DIR, and those that go into .deps/.

declare -A conda_mlir_releases=([19]=19.1.7 [20]=20.1.8 [21]=21.1.8)

# Checks MLIR_DIR, and makes it the absolute path of MLIRConfig.cmake's folder.
resolve_mlir_dir() {
  local given folder
  [[ -n "${MLIR_DIR:-}" ]] || return 0
  given="$(from_caller "$MLIR_DIR")"
  for folder in "$given" "$given/lib/cmake/mlir" "$given/lib64/cmake/mlir"; do
    if [[ -f "$folder/MLIRConfig.cmake" ]]; then
      MLIR_DIR="$(realpath "$folder")"
      return
    fi
  done
  die "MLIR_DIR is '$MLIR_DIR', which holds no MLIRConfig.cmake;" \
    "name a folder such as <prefix>/lib/cmake/mlir, or unset it to use Debian's MLIR"
}

conda_mlir_dir() { echo "$PWD/.deps/mlir-$1/lib/cmake/mlir"; }

# ensure_from_conda PREFIX FILE PACKAGE...: installs the packages into PREFIX, unless it has FILE.
# Sets install_problem when it fails.
# shellcheck disable=SC2034 # The caller reads install_problem.
ensure_from_conda() {
  # The marker tells an interrupted installation from a whole one.
  local marker="$1.unfinished" installer
  [[ -f "$1/$2" && ! -e "$marker" ]] && return

  install_problem="it comes from conda-forge; put micromamba, mamba or conda on the PATH"
  installer="$(type -P micromamba || type -P mamba || type -P conda)" || return
  say "Installing ${*:3} from conda-forge into $1"
  install_problem="${installer##*/} could not install it, as it says above"
  # Not --quiet, with which micromamba keeps even its errors to itself.
  mkdir -p .deps && touch "$marker" && rm -rf "$1" &&
    "$installer" create --yes --prefix "$1" --override-channels --channel conda-forge "${@:3}" >&2 &&
    rm "$marker"
}

# Installs MLIR $1 into .deps/ unless it is there. Sets install_problem when it fails.
ensure_conda_mlir() {
  local release="${conda_mlir_releases[$1]}"
  ensure_from_conda "$PWD/.deps/mlir-$1" lib/cmake/mlir/MLIRConfig.cmake \
    "mlir=$release" "llvmdev=$release"
}

# Sets `version` from the argument --mlir=VERSION.
# shellcheck disable=SC2034 # The caller reads version.
read_version_argument() {
  [[ "$1" =~ ^--mlir=(19|2[0-3]|main)$ ]] ||
    reject_argument "'$1' names no supported version; for another, set MLIR_DIR"
  [[ -z "${MLIR_DIR:-}" ]] || reject_argument "both --mlir and MLIR_DIR choose an MLIR; give one"
  version="${1#*=}"
}

# Installs MLIR $1 into .deps/ unless it is there, and has the commands that follow use it: sets
# `mlir_dir`, `folder` and `toolchain`. Sets install_problem when it fails.
# shellcheck disable=SC2034 # The caller and cmake.sh read them.
use_other_mlir() {
  if [[ -v "conda_mlir_releases[$1]" ]]; then
    ensure_conda_mlir "$1" || return
    toolchain=()
    mlir_dir="$(conda_mlir_dir "$1")"
  else
    ensure_debian_root "$1" || return
    toolchain=(in_debian_root "$1")
    mlir_dir="$(readlink "$(debian_root "$1")/usr/lib/llvm")/lib/cmake/mlir"
  fi
  folder="$(choose_build_folder "build-mlir$1" "$mlir_dir")"
}

# The same for the MLIR in MLIR_DIR, or else Debian 12's.
# shellcheck disable=SC2034
use_default_mlir() {
  toolchain=()
  mlir_dir="$(default_mlir_dir)"
  folder="$(choose_build_folder build "$mlir_dir")"
}
