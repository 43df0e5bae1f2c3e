#!/usr/bin/env bash
# usage: scripts/regenerate.sh [MLIR_FOLDER]...
#
# Rewrites generated/ for MLIR 19 to 23, and reports what changed for
# each. The output that docs/guide/upgrading.md shows is brought up to date too. It
# builds only the generator and mlir-builder-diff.
#
# Each MLIR_FOLDER, such as <prefix>/lib/cmake/mlir, serves for its version. The
# others are installed: 22 from Debian, and the rest into .deps/.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

declare -A mlir_dirs=()

# Notes the MLIR in MLIR_DIR as the one for its version.
use_mlir_dir() {
  local version
  resolve_mlir_dir
  version="$(sed -n 's/^set(LLVM_VERSION \([0-9]*\)\..*/\1/p' "$MLIR_DIR/MLIRConfig.cmake")"
  [[ "$version" =~ ^(19|2[0-3])$ ]] ||
    die "'$MLIR_DIR' holds none of MLIR 19 to 23; for another, run 'ninja regenerate' in its build"
  mlir_dirs[$version]="$MLIR_DIR"
}

[[ -z "${MLIR_DIR:-}" ]] || use_mlir_dir
for argument; do
  case "$argument" in
    -h | --help) usage && exit ;;
    -* | '') reject_argument "unknown option '$argument'" ;;
    *) MLIR_DIR="$argument" && use_mlir_dir ;;
  esac
done

previous="$(mktemp -d)"
trap 'rm -rf "$previous"' EXIT
[[ ! -d generated/manifests ]] || cp -r generated/manifests/. "$previous"

MLIR_DIR="${mlir_dirs[22]:-}"
prepare_build 22
reference="$folder"
build "$reference" mlir-builder-diff regenerate-quietly

for version in 19 20 21 23; do
  if [[ -n "${mlir_dirs[$version]:-}" ]]; then
    toolchain=()
    mlir_dir="${mlir_dirs[$version]}"
    folder="$(choose_build_folder "build-mlir$version" "$mlir_dir")"
  else
    use_other_mlir "$version" || die "MLIR $version is missing: $install_problem"
  fi
  configure "$folder" "$mlir_dir"
  build "$folder" regenerate-quietly
done
python3 scripts/lib/console_blocks.py --update "$reference/bin" docs/guide/upgrading.md

for version in 19 20 21 22 23; do
  if [[ -d "$previous/mlir-$version" ]]; then
    # Its status says only what kind of changes there are.
    "$reference/bin/mlir-builder-diff" {"$previous",generated/manifests}/"mlir-$version" || true
  fi
done
