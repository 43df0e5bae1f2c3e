# shellcheck shell=bash
# scripts/test.sh --mlir=source. No packaged MLIR has assertions, so this builds one that has them
# from LLVM 19's source, with this project as an external project of LLVM.

llvm_source="$PWD/.deps/llvm-source"

# Unpacks Debian's copy of LLVM 19's source unless it is there. Sets install_problem when it fails.
# shellcheck disable=SC2034 # The caller reads install_problem.
ensure_llvm_source() {
  local apt="$llvm_source.apt" unfinished="$llvm_source.unfinished"
  [[ ! -d "$llvm_source" ]] || return 0
  say "Unpacking the source of LLVM 19 from Debian into $llvm_source"
  read_debian_suites "$apt" deb-src bookworm &&
    (cd "$apt" && scratch_apt "$apt" apt-get source -qq --download-only llvm-toolchain-19 >&2) ||
    return
  install_problem="its archive could not be unpacked, as it says above"
  rm -rf "$unfinished" && mkdir "$unfinished" &&
    tar -xf "$apt"/*.orig.tar.xz -C "$unfinished" --strip-components=1 \
      --exclude='*/'{clang,llvm}/test || return
  # Three dialects link LLVM's IR libraries and never call them. Without those three lines of CMake
  # there are over 500 fewer files to compile. No C++ is changed.
  sed -i '/^  \(Core\|MLIRArithAttrToLLVMConversion\)$/d' \
    "$unfinished"/mlir/lib/Dialect/{Complex,MemRef,Tensor}/IR/CMakeLists.txt &&
    mv "$unfinished" "$llvm_source" && rm -rf "$apt"
}

# configure_llvm_source FOLDER
configure_llvm_source() (
  # TableGen and FileCheck come from the packaged build of the same release. An unoptimized
  # mlir-tblgen would take longer to run than the libraries take to compile.
  local packaged="$PWD/.deps/mlir-19"
  prefer_fast_toolchain
  say "Configuring $1/"
  cmake -S "$llvm_source/llvm" -B "$1" -G Ninja \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_{C,CXX}_FLAGS_DEBUG=-O0 \
    -DLLVM_ENABLE_ASSERTIONS=ON -DMLIR_ENABLE_EXPENSIVE_PATTERN_API_CHECKS=ON \
    -DLLVM_ENABLE_PROJECTS=mlir -DLLVM_TARGETS_TO_BUILD= -DLLVM_APPEND_VC_REV=OFF \
    -DLLVM_INCLUDE_{BENCHMARKS,DOCS,EXAMPLES,TESTS}=OFF -DLLVM_ENABLE_{LIBXML2,ZLIB,ZSTD}=OFF \
    "-DLLVM_NATIVE_TOOL_DIR=$packaged/bin" "-DLLVM_TABLEGEN=$packaged/bin/llvm-tblgen" \
    "-DLLVM_EXTERNAL_PROJECTS=mlir-builders;from-source" \
    "-DLLVM_EXTERNAL_MLIR_BUILDERS_SOURCE_DIR=$PWD" \
    "-DLLVM_EXTERNAL_FROM_SOURCE_SOURCE_DIR=$PWD/test/FromSource" \
    -DMLIR_BUILDERS_BUILD_TESTS=ON -DMLIR_BUILDERS_CORE_ONLY=ON \
    "-DMLIR_BUILDERS_FILECHECK=$packaged/libexec/llvm/FileCheck"
)

# test_llvm_source RESULTS: runs the tests, and has lit write its report into the folder RESULTS.
test_llvm_source() {
  local report="$1/build-source" status=0
  ensure_conda_mlir 19 || die "MLIR 19's TableGen is missing: $install_problem"
  ensure_llvm_source || die "LLVM's source is missing: $install_problem"
  configure_llvm_source build-source &&
    LIT_OPTS="${LIT_OPTS:-} --output=${report@Q}" build build-source check-from-source || status=1
  python3 scripts/lib/count_results.py "$report" && return "$status"
}
