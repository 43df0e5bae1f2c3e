#!/usr/bin/env bash
# usage: scripts/test.sh [--full] [--mlir=19|20|21|22|23|main]
#        scripts/test.sh --mlir=source | --bazel
#
# Runs the tests on MLIR 22, then the generator's tests and the four reference
# builders on MLIR 19. With CI=true, a part that can't be installed is a failure.
#
#   --full          add the slow tests, which compile kernels with AMD's driver
#                   RADV, and run the suite on MLIR 19 to 21 and 23 too
#   --mlir=N        run the suite on that version alone
#   --mlir=source   build LLVM 19 from source, with assertions and with this
#                   project inside it, and test the core dialects' builders
#   --bazel         build and run the standalone example with Bazel
#
# The last two are slow, and are not part of --full. If one is interrupted, the
# next run goes on where it stopped.
#
# Installs what is missing: MLIR 22 from Debian, and the others into .deps/.
# With MLIR_DIR set, tests that MLIR alone and installs none.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

full=OFF
version=
# The function for --mlir=source or --bazel, which runs instead of the usual suites.
own_suite=
for argument; do
  case "$argument" in
    --full) full=ON ;;
    --mlir=source) own_suite=test_llvm_source ;;
    --bazel) own_suite=test_bazel ;;
    --mlir*) read_version_argument "$argument" ;;
    -h | --help) usage && exit ;;
    *) reject_argument "unknown argument '$argument'" ;;
  esac
done
if [[ -n "$own_suite" && ($# != 1 || -n "${MLIR_DIR:-}") ]]; then
  reject_argument "--mlir=source and --bazel build an MLIR of their own; give one, with no" \
    "other option and no MLIR_DIR"
fi

results="$(mktemp -d)"
trap 'rm -rf "$results"' EXIT
debian_root_shares=("$results")
reports=()
status=0

# run_suite FULL TARGET, on the MLIR in use.
# A failure doesn't stop the next suite.
run_suite() {
  local report="$results/$folder"
  reports+=("$report")
  # The other dialects' rebuilders are slow to compile, and a full build has them anyway.
  configure "$folder" "$mlir_dir" -DMLIR_BUILDERS_BUILD_TESTS=ON "-DMLIR_BUILDERS_FULL=$1" \
    -DMLIR_BUILDERS_REBUILD_ALL=OFF &&
    LIT_OPTS="${LIT_OPTS:-} --output=${report@Q}" build "$folder" "$2" || status=1
}

# run_other_suite VERSION FULL TARGET
run_other_suite() {
  if use_other_mlir "$1"; then
    run_suite "$2" "$3"
  elif [[ -n "$version" ]]; then
    die "MLIR $1 is missing: $install_problem"
  else
    go_without "MLIR $1 is not tested: $install_problem"
  fi
}

if [[ -n "$own_suite" ]]; then
  list_source_packages
  install_packages
  "$own_suite" "$results"
  exit
fi

resolve_mlir_dir
list_build_packages
list_test_packages
if [[ "${version:-22}" == 22 ]]; then
  list_mlir_packages
fi
install_packages
ensure_vulkan
if [[ "$full" == ON && "${version:-22}" == 22 ]]; then
  ensure_radv || go_without "kernels are not compiled with RADV: $install_problem"
fi

if [[ "${version:-22}" != 22 ]]; then
  run_other_suite "$version" "$full" check
else
  use_default_mlir
  run_suite "$full" check
  # A test on MLIR 19 runs the mlir-builder-fix that this has just built.
  if [[ "$status" == 0 && -x "$folder/bin/mlir-builder-fix" ]]; then
    MLIR_BUILDERS_FIX_OF_22="$(realpath "$folder/bin/mlir-builder-fix")"
    export MLIR_BUILDERS_FIX_OF_22
  fi
fi
if [[ -z "${MLIR_DIR:-}$version" && "$full" == ON ]]; then
  for other in 23 21 20 19; do
    run_other_suite "$other" OFF check
  done
elif [[ -z "${MLIR_DIR:-}$version" ]]; then
  run_other_suite 19 OFF check-reference
fi

python3 scripts/lib/count_results.py "${reports[@]}" || status=1
exit "$status"
