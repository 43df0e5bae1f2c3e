# Manifests and their changes, for mlir-builder-diff and mlir-builder-fix. It
# leaves it to the program to link LLVM's Support, static or shared.
add_library(MLIRBuildersManifest STATIC EXCLUDE_FROM_ALL
  Compare.cpp
  CompareCases.cpp
  CompareCode.cpp
  CompareSetters.cpp
  CompareSignatures.cpp
  Constraints.cpp
  Manifest.cpp
  MatchClasses.cpp
  MatchSetters.cpp
  Message.cpp
  NearNames.cpp
  Predicates.cpp
  ReadClasses.cpp
  ReadManifests.cpp
  Sighting.cpp
  Spelling.cpp
  Text.cpp
  WordEdits.cpp)
mlir_builders_configure_target(MLIRBuildersManifest)
mlir_builders_optimize_target(MLIRBuildersManifest)
target_include_directories(MLIRBuildersManifest PUBLIC "${PROJECT_SOURCE_DIR}/lib")
