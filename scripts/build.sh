#!/usr/bin/env bash
# usage: scripts/build.sh [--mlir=19|20|21|22|23|main] [TARGET]...
#
# Builds the programs and headers, or just the given targets, such as `package`
# or `docs`: in build/, or for another MLIR than 22 in build-mlir<version>/.
#
# Installs what is missing. With MLIR_DIR set, uses that MLIR and installs none.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

version=
targets=()
for argument; do
  case "$argument" in
    -h | --help) usage && exit ;;
    --mlir*) read_version_argument "$argument" ;;
    -*) reject_argument "unknown option '$argument'" ;;
    *) targets+=("$argument") ;;
  esac
done

prepare_build "$version"
build "$folder" "${targets[@]:-all}"
