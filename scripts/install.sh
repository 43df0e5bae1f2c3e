#!/usr/bin/env bash
# usage: scripts/install.sh PREFIX
#
# Builds the programs, the headers and the CMake package in build/, and installs
# them into PREFIX. The folder can be moved afterwards.
#
# Installs what is missing. With MLIR_DIR set, uses that MLIR and installs none.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

prefix=
for argument; do
  case "$argument" in
    -h | --help) usage && exit ;;
    -*) reject_argument "unknown option '$argument'" ;;
    *)
      [[ -z "$prefix" ]] || reject_argument "more than one prefix"
      prefix="$(from_caller "$argument")"
      ;;
  esac
done
[[ -n "$prefix" ]] || reject_argument "say where to install"

prepare_build 22
build "$folder" install-depends
cmake --install "$folder" --prefix "$prefix" >/dev/null
say "Installed. Put $prefix/bin on the PATH, and CMake finds the package too"
