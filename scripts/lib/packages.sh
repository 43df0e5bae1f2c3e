# shellcheck shell=bash
# Installs the Debian packages that are missing.
#
# A script lists what it uses with `need` and `want`, then calls install_packages.
# Packages are looked for by what they provide, so other systems work too.

debian_llvm=/usr/lib/llvm-22
needed_packages=()
wanted_packages=()

# need PACKAGE COMMAND...: the script stops without PACKAGE, which it has if
# COMMAND succeeds.
need() { "${@:2}" || needed_packages+=("$1"); }

# want PACKAGE COMMAND...: the same, but the script can go on without it.
want() { "${@:2}" || wanted_packages+=("$1"); }

have_header() {
  local prefix prefixes
  IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
  for prefix in "${prefixes[@]}" /usr/local /usr; do
    [[ -f "$prefix/include/$1" ]] && return
  done
  return 1
}

have_lit() {
  have lit || have llvm-lit || [[ -x "$debian_llvm/bin/lit" ]] ||
    [[ -n "${MLIR_DIR:-}" && -x "$MLIR_DIR/../../../bin/llvm-lit" ]]
}

# Someone who brings their own MLIR has a toolchain to go with it.
uses_debian_toolchain() { [[ -z "${MLIR_DIR:-}" ]] || in_ci; }

# Prints the folder of the MLIR to use when no version is asked for.
default_mlir_dir() { echo "${MLIR_DIR:-$debian_llvm/lib/cmake/mlir}"; }

list_mlir_packages() {
  [[ -z "${MLIR_DIR:-}" ]] || return 0
  need libmlir-22-dev test -f "$debian_llvm/lib/cmake/mlir/MLIRConfig.cmake"
  need mlir-22-tools test -x "$debian_llvm/bin/mlir-tblgen"
  need llvm-22-dev test -f "$debian_llvm/lib/cmake/llvm/LLVMConfig.cmake"
}

list_build_packages() {
  need cmake have cmake
  need ninja-build have ninja
  need g++ have "${CXX:-g++}"
  need python3 have python3
  need libgtest-dev have_header gtest/gtest.h
  need llvm-22-tools have_lit
  want libpugixml-dev have_header pugixml.hpp
  if uses_debian_toolchain; then
    # LLVM's CMake package refers to both libraries, and depends on neither.
    need libzstd-dev have_header zstd.h
    need zlib1g-dev have_header zlib.h
    want clang-22 have clang++-22
    want lld-22 have ld.lld-22
    want ccache have ccache
    # For mlir-builder-fix.
    want libclang-22-dev test -f "$debian_llvm/include/clang/Tooling/Tooling.h"
    want libclang-cpp22-dev test -f "$debian_llvm/lib/libclang-cpp.so"
    # CPack makes the .deb with these.
    if have dpkg; then
      want dpkg-dev have dpkg-shlibdeps
      want file have file
    fi
  fi
}

list_test_packages() {
  want git have git
  want patch have patch
  want libgmock-dev have_header gmock/gmock.h
  want libbenchmark-dev have_header benchmark/benchmark.h
  if uses_debian_toolchain; then
    want clangd-22 have clangd-22
    want clang-tidy-22 have clang-tidy-22
    want libclang-rt-22-dev test -f "$debian_llvm/lib/clang/22/include/sanitizer/asan_interface.h"
  fi
}

# For the builds of LLVM from source.
list_source_packages() {
  need cmake have cmake
  need ninja-build have ninja
  need g++ have g++
  need clang-22 have clang++-22
  need lld-22 have ld.lld-22
  need python3 have python3
  need xz-utils have xz
  need libgtest-dev have_header gtest/gtest.h
  need llvm-22-tools have_lit
}

list_lint_packages() {
  need git have git
  need clang-22 have clang++-22
  need clang-format-22 have clang-format-22
  need clang-tidy-22 have clang-tidy-22
  need shellcheck have shellcheck
  need flake8 have flake8
  need mypy have mypy
}

# Sets install_problem when it fails.
apt_install() {
  local as_root=()
  if ! have apt-get; then
    install_problem="this system has no apt-get"
    return 1
  fi
  if [[ "$(id -u)" != 0 ]]; then
    install_problem="installing takes root, and there is no sudo"
    have sudo || return 1
    as_root=(sudo)
  fi
  say "Installing with ${as_root[*]:+sudo }apt-get: $*"
  # One unreachable source fails the update, and needn't fail the installation.
  "${as_root[@]}" apt-get update -qq >&2 || true
  install_problem="apt-get failed, as it says above"
  if [[ "$*" == *-22* ]]; then
    install_problem+=" (LLVM 22 comes from the bookworm-security suite,"
    install_problem+=" and libmlir-22-dev can't sit beside another libmlir-N-dev)"
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends --no-remove "$@" >&2
}

install_packages() {
  local missing advice
  ((${#needed_packages[@]} + ${#wanted_packages[@]})) || return 0
  mapfile -t missing < <(printf '%s\n' "${needed_packages[@]}" "${wanted_packages[@]}" | sort -u)
  if ! apt_install "${missing[@]}"; then
    advice="get these Debian 12 packages, or your system's own: ${missing[*]}"
    [[ "${missing[*]}" == *mlir* ]] && advice+=". Or set MLIR_DIR to an MLIR that you have"
    ((${#needed_packages[@]})) && die "$install_problem; $advice"
    go_without "$install_problem, so some parts are off; $advice"
  fi
  needed_packages=()
  wanted_packages=()
}
