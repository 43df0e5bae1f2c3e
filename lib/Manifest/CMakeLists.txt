# Manifests and their changes, for mlir-builder-diff and mlir-builder-fix. It
# leaves it to the program to link LLVM's Support, static or shared.
add_library(MLIRBuildersManifest STATIC EXCLUDE_FROM_ALL
  CompareOps.cpp
  CompareSetters.cpp
  Manifest.cpp
  MatchOps.cpp
  MatchSetters.cpp
  Message.cpp
  NearNames.cpp
  Text.cpp
  WordEdits.cpp)
mlir_builders_configure_target(MLIRBuildersManifest)
target_include_directories(MLIRBuildersManifest PUBLIC "${PROJECT_SOURCE_DIR}/lib")
