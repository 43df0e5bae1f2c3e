#!/usr/bin/env bash
# usage: scripts/test.sh [--full] [--mlir=19|20|21|22]
#
# Runs the tests on MLIR 22, then the generator's tests and the four reference
# builders on MLIR 19.
#
#   --full     add the slow tests, and run the suite on MLIR 19, 20 and 21 too
#   --mlir=N   run the suite on that version alone
#
# Installs what is missing: MLIR 22 from Debian, older ones from conda-forge
# into .deps/. With MLIR_DIR set, tests that MLIR alone and installs none.
# With CI=true, a part that can't be had is a failure.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

full=OFF
version=
for argument; do
  case "$argument" in
    --full) full=ON ;;
    --mlir=19 | --mlir=2[012]) version="${argument#*=}" ;;
    --mlir*) reject_argument "'$argument' names no supported version; for another, set MLIR_DIR" ;;
    -h | --help) usage && exit ;;
    *) reject_argument "unknown argument '$argument'" ;;
  esac
done
if [[ -n "$version" && -n "${MLIR_DIR:-}" ]]; then
  reject_argument "both --mlir and MLIR_DIR choose an MLIR; give one"
fi

results="$(mktemp -d)"
trap 'rm -rf "$results"' EXIT
reports=()
status=0

# run_suite FOLDER MLIR_DIR FULL TARGET. A failure doesn't stop the next suite.
run_suite() {
  local folder report
  folder="$(choose_build_folder "$1" "$2")"
  report="$results/$folder"
  reports+=("$report")
  configure "$folder" "$2" "-DMLIR_BUILDERS_FULL=$3" &&
    LIT_OPTS="${LIT_OPTS:-} --output=${report@Q}" build "$folder" "$4" || status=1
}

# run_older_suite VERSION FULL TARGET
run_older_suite() {
  if ensure_conda_mlir "$1"; then
    run_suite "build-mlir$1" "$(conda_mlir_dir "$1")" "$2" "$3"
  elif [[ -n "$version" ]]; then
    die "MLIR $1 is missing: $install_problem"
  else
    go_without "MLIR $1 is not tested: $install_problem"
  fi
}

resolve_mlir_dir
list_build_packages
list_test_packages
if [[ "${version:-22}" == 22 ]]; then
  list_mlir_packages
fi
install_packages
ensure_vulkan

if [[ -n "${MLIR_DIR:-}" || "$version" == 22 ]]; then
  run_suite build "$(default_mlir_dir)" "$full" check
elif [[ -n "$version" ]]; then
  run_older_suite "$version" "$full" check
elif [[ "$full" == ON ]]; then
  run_suite build "$(default_mlir_dir)" ON check
  for older in 21 20 19; do
    run_older_suite "$older" OFF check
  done
else
  run_suite build "$(default_mlir_dir)" OFF check
  run_older_suite 19 OFF check-reference
fi

python3 scripts/lib/count_results.py "${reports[@]}" || status=1
exit "$status"
