#!/usr/bin/env bash
# usage: scripts/demo.sh [--mlir=22|23] [OUTPUT_FOLDER]
#
# Generates the builders, makes a tensor-core matmul kernel with them, lowers it
# to PTX and SPIR-V, and runs it on the Vulkan device. The files go to
# OUTPUT_FOLDER, or else to demo/ in the build folder.
#
# Installs what is missing. With MLIR_DIR set, uses that MLIR and installs none.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

output=
version=
for argument; do
  case "$argument" in
    -h | --help) usage && exit ;;
    --mlir*) read_version_argument "$argument" ;;
    -*) reject_argument "unknown option '$argument'" ;;
    *)
      [[ -z "$output" ]] || reject_argument "more than one output folder"
      output="$(from_caller "$argument")"
      ;;
  esac
done

prepare_build "$version"
has_target "$folder" matmul-kernel ||
  die "$folder/ has no demo: it needs the lowering, on MLIR 22 or 23, and MLIR_BUILDERS_BUILD_TESTS=ON"
build "$folder" matmul-kernel

output="${output:-$PWD/$folder/demo}"
mkdir -p "$output"
debian_root_shares=("$output")
"${toolchain[@]}" "$folder/bin/matmul-kernel" "$output"
