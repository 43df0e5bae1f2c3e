#!/usr/bin/env bash
# usage: scripts/bench.sh [--rounds=N] [--only=PART]...
#
# Measures the builders against MLIR's own Op::create and mlir-tblgen, with g++
# and clang at -O2, and prints the tables of docs/internals/performance.md. The parts are
# create, include, call-sites, once, scaling and generate.
#
# Installs what is missing. With MLIR_DIR set, uses that MLIR and installs none.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

for argument; do
  case "$argument" in
    -h | --help) usage && exit ;;
    --rounds=* | --only=*) ;;
    *) reject_argument "unknown argument '$argument'" ;;
  esac
done

resolve_mlir_dir
list_build_packages
list_mlir_packages
need clang-22 have clang++-22
need libbenchmark-dev have_header benchmark/benchmark.h
need time have time
need util-linux have taskset
install_packages

builds=()
for compilers in clang-22:clang++-22 gcc:g++; do
  folder="$(choose_build_folder "build-bench-${compilers%%[-:]*}" "$(default_mlir_dir)")"
  CC="${compilers%:*}" CXX="${compilers#*:}" configure "$folder" "$(default_mlir_dir)" \
    -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" \
    "-DMLIR_BUILDER_GEN_EXECUTABLE=${generator:-}" >&2
  build "$folder" create-benchmark create-benchmark-runtime scaling-benchmark >&2
  # The first build's generator serves the second too.
  [[ -n "${generator:-}" ]] || build "$folder" mlir-builder-diff >&2
  generator="${generator:-$PWD/$folder/bin/mlir-builder-gen}"
  builds+=("--build=$folder")
done

python3 benchmarks/report.py "${builds[@]}" "$@"
