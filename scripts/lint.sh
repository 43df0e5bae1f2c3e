#!/usr/bin/env bash
# usage: scripts/lint.sh [clang-format|shellcheck|flake8|mypy|clang-tidy]...
#
# Runs the given checks, or all five, on the hand-written files that git knows
# or would add. Installs what is missing.

set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

checks=()
for argument; do
  case "$argument" in
    clang-format | shellcheck | flake8 | mypy | clang-tidy) checks+=("$argument") ;;
    -h | --help) usage && exit ;;
    *) reject_argument "unknown check '$argument'" ;;
  esac
done
((${#checks[@]})) || checks=(clang-format shellcheck flake8 mypy clang-tidy)

# with_files PATTERN... -- COMMAND...: runs COMMAND on the files that match.
with_files() {
  local patterns=() files=() file
  while [[ "$1" != -- ]]; do
    patterns+=("$1")
    shift
  done
  while IFS= read -rd '' file; do
    [[ -f "$file" ]] && files+=("$file")
  done < <(git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" ':!generated')
  ((${#files[@]})) || die "git lists no file like ${patterns[*]}; is this a git checkout?"
  "${@:2}" "${files[@]}"
}

# clang-tidy needs the generated headers, and clang's own precompiled ones. The tests of the
# builds from source need another MLIR's.
run_clang_tidy() {
  local folder
  ensure_vulkan || return
  folder="$(choose_build_folder build "$(default_mlir_dir)")"
  configure "$folder" "$(default_mlir_dir)" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON &&
    build "$folder" test-depends &&
    with_files '*.cpp' '*.h' ':!test/Bazel' ':!test/FromSource' -- python3 scripts/lib/tidy.py "$folder"
}

# Folder by folder, since scripts import their neighbours and their names repeat.
run_mypy() {
  local folder file files annotations status=0
  while read -r folder; do
    annotations=--disallow-untyped-defs
    [[ "$folder" == test/* ]] && annotations=--allow-untyped-defs
    files=()
    for file; do
      [[ "$(dirname "$file")" == "$folder" ]] && files+=("$file")
    done
    mypy "$annotations" "${files[@]}" || status=1
  done < <(dirname "$@" | sort -u)
  return "$status"
}

run_check() {
  case "$1" in
    clang-format) with_files '*.cpp' '*.h' -- clang-format-22 --dry-run --Werror ;;
    shellcheck) with_files '*.sh' .ci/run -- shellcheck --external-sources ;;
    flake8) with_files '*.py' -- flake8 ;;
    # lit hands its configuration files their globals.
    mypy) with_files '*.py' ':!*.cfg.py' -- run_mypy ;;
    clang-tidy) run_clang_tidy ;;
  esac
}

resolve_mlir_dir
list_lint_packages
if [[ "${checks[*]}" == *clang-tidy* ]]; then
  list_build_packages
  list_test_packages
  list_mlir_packages
fi
install_packages

failed=()
for check in "${checks[@]}"; do
  say "Running $check"
  run_check "$check" || failed+=("$check")
done
((${#failed[@]} == 0)) || die "the lint failed: ${failed[*]}"
say "The lint is clean"
