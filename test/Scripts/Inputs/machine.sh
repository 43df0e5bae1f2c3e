#!/usr/bin/env bash
# usage: machine.sh FOLDER [+TOOL | -TOOL | NAME=VALUE]... SCRIPT [ARGUMENT]...
#
# Runs one of the project's scripts in a copy under FOLDER, on a pretend machine:
# its build tools and installers are stand-ins that print how they were called.
# +TOOL and -TOOL add and remove one. The exit status is printed, not returned.

set -euo pipefail
inputs="$(cd "$(dirname "$0")" && pwd)"
mkdir -p "$1"
folder="$(cd "$1" && pwd)"
shift

rm -rf "${folder:?}/bin" "$folder/a checkout/scripts"
mkdir -p "$folder/bin" "$folder/a checkout"
cp -r "$inputs/../../../scripts" "$folder/a checkout"
# What this machine really has under /usr must not count.
sed -i -e "s|/usr/lib/llvm-22|$folder/llvm|; s|/usr/local /usr|$folder/usr|" \
  -e "s|/usr/share/keyrings|$folder|" "$folder/a checkout"/scripts/lib/*.sh

for tool in bash cat cksum cut dirname env grep ln mkdir mktemp mv readlink realpath rm sed sort \
  tail touch; do
  ln -s "$(type -P "$tool")" "$folder/bin"
done
ln -s "$(python3 -c 'import sys; print(sys.executable)')" "$folder/bin/python3"
for tool in apt-cache apt-get ccache clang++-22 clang-tidy-22 clangd-22 cmake dpkg-deb g++ git id \
  ld.lld-22 lit ninja nproc patch tar unshare; do
  ln -s "$inputs/stand-in.sh" "$folder/bin/$tool"
done
for file in usr/include/{gtest/gtest.h,gmock/gmock.h,benchmark/benchmark.h,pugixml.hpp,zlib.h,zstd.h} \
  llvm/{lib/cmake/{mlir/MLIR,llvm/LLVM}Config.cmake,bin/mlir-tblgen} \
  llvm/{include/clang/Tooling/Tooling.h,lib/libclang-cpp.so} \
  llvm/lib/clang/22/include/sanitizer/asan_interface.h own/lib/cmake/mlir/MLIRConfig.cmake \
  debian-archive-keyring.gpg vulkan/share/vulkan/registry/vk.xml vulkan/include/vulkan/vulkan_core.h; do
  mkdir -p "$(dirname "$folder/$file")"
  echo '#define VK_KHR_cooperative_matrix 1' >"$folder/$file"
  chmod +x "$folder/$file"
done

variables=("PATH=$folder/bin" "MLIR_BUILDERS_VULKAN_PREFIX=$folder/vulkan")
while [[ "$1" != *.sh ]]; do
  case "$1" in
    +*) ln -s "$inputs/stand-in.sh" "$folder/bin/${1#+}" ;;
    -mlir) rm -r "$folder/llvm/lib/cmake/mlir" ;;
    -*) rm "$folder/bin/${1#-}" ;;
    *) variables+=("$1") ;;
  esac
  shift
done

cd "$folder"
status=0
env -i "${variables[@]}" "a checkout/scripts/$1" "${@:2}" 2>&1 || status=$?
echo "exit $status"
