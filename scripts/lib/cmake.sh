# shellcheck shell=bash
# Configures and builds. An existing build folder keeps its MLIR, compiler and options.

# What goes in front of a command that must run where the MLIR in use is.
toolchain=()

# Prints the value of $2 in the cache of the build folder $1.
cached() { sed -n "s/^$2:[A-Z]*=//p" "$1/CMakeCache.txt"; }

# Succeeds if the folder $1 is new, or builds this checkout against the MLIR in $2.
folder_matches() {
  [[ -f "$1/CMakeCache.txt" ]] || return 0
  local used
  used="$(cached "$1" MLIR_DIR)"
  [[ "$(cached "$1" CMAKE_HOME_DIRECTORY)" -ef . ]] &&
    [[ "$(cached "$1" CMAKE_GENERATOR)" == Ninja ]] &&
    [[ "$used" == "$2" || "$used" -ef "$2" || "$used" == *-NOTFOUND ]]
}

# Prints the build folder for the MLIR in $2: $1, unless that is set up otherwise.
choose_build_folder() {
  local folder="$1"
  if ! folder_matches "$folder" "$2"; then
    folder="$1-$(cksum <<<"$PWD $2" | cut -d' ' -f1)"
    say "$1/ is set up for another MLIR, generator or checkout; using $folder/"
  fi
  echo "$folder"
}

# CMake reads these variables only when it first sees a folder.
prefer_fast_toolchain() {
  if [[ -z "${CC:-}${CXX:-}" ]] && have clang++-22; then
    export CC=clang-22 CXX=clang++-22
    if have ld.lld-22 && [[ "${LDFLAGS:-}" != *-fuse-ld=* ]]; then
      export LDFLAGS="-fuse-ld=lld${LDFLAGS:+ $LDFLAGS}"
    fi
  fi
  if have ccache; then
    export CMAKE_CXX_COMPILER_LAUNCHER="${CMAKE_CXX_COMPILER_LAUNCHER-ccache}"
  fi
}

# configure FOLDER MLIR_DIR [CMAKE_ARGUMENT]...
configure() (
  local arguments=(-S . -B "$1" "${@:3}")
  if in_ci; then
    arguments+=(-DMLIR_BUILDERS_REQUIRE_VULKAN=ON)
  fi
  if [[ ! -f "$1/build.ninja" ]]; then
    prefer_fast_toolchain
    arguments+=(--preset default "-DMLIR_DIR:PATH=$2")
  fi
  say "Configuring $1/"
  "${toolchain[@]}" cmake "${arguments[@]}"
)

# build FOLDER TARGET...
build() {
  say "Building ${*:2} in $1/"
  # Ninja's own default, two more than the cores, only costs memory here.
  "${toolchain[@]}" cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
    --target "${@:2}"
}

# Succeeds if the build folder $1 has the target $2.
has_target() { "${toolchain[@]}" ninja -C "$1" -t query "$2" &>/dev/null; }

# prepare_build [VERSION]: installs what a build needs, and configures one in `folder`.
# shellcheck disable=SC2154 # use_default_mlir and use_other_mlir set them.
prepare_build() {
  resolve_mlir_dir
  list_build_packages
  [[ "${1:-22}" != 22 ]] || list_mlir_packages
  install_packages
  ensure_vulkan
  if [[ "${1:-22}" == 22 ]]; then
    use_default_mlir
  else
    use_other_mlir "$1" || die "MLIR $1 is missing: $install_problem"
  fi
  # test.sh turns this off.
  configure "$folder" "$mlir_dir" -DMLIR_BUILDERS_REBUILD_ALL=ON
}
