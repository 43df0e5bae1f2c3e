#!/usr/bin/env bash
# Plays the tool that it is linked as, for machine.sh.
#
# USER_ID is what `id` prints. A call that holds the text in FAILING fails.
# LIT_CODES are the results that a test target reports.

set -euo pipefail
tool="${0##*/}"
case "$tool" in
  id) echo "${USER_ID:-0}" && exit ;;
  nproc) echo 2 && exit ;;
  apt-cache) printf 'libmlir-%s-dev\n' 24 9 23 && exit ;;
  apt-get) [[ "$1" != indextargets ]] || { echo mirror:/debian/ && exit; } ;;
  unshare)
    # The root follows the inner shell's name, and the command the last variable.
    while [[ "$1" != - ]]; do shift; done
    echo "entered: $2"
    [[ "${FAILING:-}" != unshare ]]
    while [[ "$1" != CCACHE_DIR=* ]]; do shift; done
    [[ "$2" != true ]] || exit 0
    exec "${@:2}"
    ;;
  tar)
    root="${*: -1}"
    [[ "$root" != */radv.unfinished ]] || exec cat >/dev/null
    cmake="$root/usr/lib/llvm-$(<"${root%.unfinished}.apt/major")/lib/cmake"
    mkdir -p "$cmake"/{llvm,mlir}
    touch "$cmake/llvm/LLVMExports-a.cmake"
    exec cat >"$cmake/mlir/MLIRTargets-a.cmake"
    ;;
esac
echo "ran: $tool $*"

if [[ "$tool" == micromamba ]]; then
  mkdir -p "$4/lib/cmake/mlir"
  touch "$4/lib/cmake/mlir/MLIRConfig.cmake"
fi
[[ -z "${FAILING:-}" || "$tool $*" != *"$FAILING"* ]]

if [[ "$tool $*" == "cmake -S"*-DMLIR_DIR* ]]; then
  echo "new folder: CXX=${CXX:-} LDFLAGS=${LDFLAGS:-} launcher=${CMAKE_CXX_COMPILER_LAUNCHER:-}"
  mkdir -p "$4/bin"
  touch "$4/build.ninja"
  last="${*: -1}"
  printf '%s\n' "${last#-D}" CMAKE_GENERATOR:INTERNAL=Ninja \
    "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" >"$4/CMakeCache.txt"
elif [[ "$tool $*" == "cmake --build"*matmul-kernel ]]; then
  python3 -c 'import os, sys; os.symlink(*sys.argv[1:])' "$0" "$2/bin/matmul-kernel"
elif [[ "$tool $*" == "cmake --build"*check* ]]; then
  codes="${LIT_CODES-PASS PASS UNSUPPORTED}"
  python3 - "$LIT_OPTS" "$codes" <<'END'
import json, shlex, sys
with open(shlex.split(sys.argv[1])[-1].split("=", 1)[1], "w") as report:
    json.dump({"tests": [{"name": "some.test", "code": c} for c in sys.argv[2].split()]}, report)
END
  [[ "$codes" != *FAIL* ]]
fi
