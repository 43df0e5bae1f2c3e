#!/usr/bin/env bash
# usage: lay-out.sh PREFIX FOLDER
#
# Makes FOLDER/in-tree look like a checkout of LLVM, from the one that is installed in PREFIX.

set -euo pipefail
inputs="$(dirname "$0")/.."
mkdir -p "$2"
cp -r "$inputs/in-tree" "$inputs/consumer" "$2"
cd "$2/in-tree"
ln -s "$1" installed
mkdir llvm/include
ln -s "$1/include/llvm" "$1/include/llvm-c" llvm/include
cp -rs "$1/include/mlir/." mlir/include/mlir
find mlir/include \( -name '*.inc' -o -name '*.yamlgen.td' -o -name OmpCommon.td \
  -o -name AccCommon.td \) ! -name PDLPatternMatch.h.inc -delete
