#!/usr/bin/env bash
# usage: scripts/build.sh [TARGET]...
#
# Builds the programs and headers in build/, or just the given targets, such as
# `package` or `docs`.
#
# Installs what is missing. With MLIR_DIR set, uses that MLIR and installs none.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

for argument; do
  case "$argument" in
    -h | --help) usage && exit ;;
    -*) reject_argument "unknown option '$argument'" ;;
  esac
done

prepare_default_build
build "$folder" "${@:-all}"
