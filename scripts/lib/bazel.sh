# shellcheck shell=bash
# scripts/test.sh --bazel. Builds the standalone example in a workspace of its own, which has this
# project and LLVM 19's Bazel overlay as external repositories. All repositories are local ones, so
# Bazel downloads nothing.

bazel_release=7.7.1

# Unpacks the rule sets that Bazel and the overlay load. They come from Debian's sid, because those
# of the stable releases are too old for the overlay. Sets install_problem when it fails.
ensure_bazel_rules() {
  ensure_from_debian "$PWD/.deps/bazel-rules" sid \
    bazel-{platforms,rules-cc,rules-java,rules-license,rules-python,skylib}
}

# test_bazel RESULTS: runs the tests, and has lit write its report into the folder RESULTS.
# shellcheck disable=SC2154 # install_problem and debian_llvm come from the other files.
test_bazel() {
  local report="$1/build-bazel" workspace="$PWD/build-bazel/workspace" status=0
  local prefix="$PWD/.deps/bazel"
  ensure_from_conda "$prefix" bin/bazel-real "bazel=$bazel_release" ||
    die "Bazel is missing: $install_problem"
  ensure_bazel_rules || die "Bazel's rule sets are missing: $install_problem"
  ensure_llvm_source || die "LLVM's source is missing: $install_problem"

  mkdir -p "$workspace"
  ln -sf "$PWD"/test/Bazel/Inputs/* "$PWD/test/Bazel/Inputs/.bazelrc" "$workspace"
  ln -sfn "$PWD/examples/standalone" "$workspace/audio"
  say "Building with Bazel $bazel_release in build-bazel/"
  # With --batch, no server of Bazel's outlives the script. The helper programs that conda-forge's
  # Bazel unpacks have no path to their libraries.
  env -C "$workspace" "JAVA_HOME=$prefix/lib/jvm" "LD_LIBRARY_PATH=$prefix/lib" \
    "$prefix/bin/bazel-real" --batch --nohome_rc "--output_user_root=$PWD/build-bazel/output" \
    build --keep_going "--jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
    //:all //audio:all @mlir-builders//:all &&
    PATH="$PATH:$debian_llvm/bin" lit -sv "--output=$report" -D "workspace=$workspace" test/Bazel ||
    status=1
  python3 scripts/lib/count_results.py "$report" && return "$status"
}
