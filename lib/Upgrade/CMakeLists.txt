# What changed between two sets of manifests, for mlir-builder-diff and mlir-builder-fix upgrade.
add_library(MLIRBuildersUpgrade STATIC EXCLUDE_FROM_ALL
  Classes.cpp Compare.cpp CompareCases.cpp CompareCode.cpp CompareSetters.cpp CompareSignatures.cpp
  Constraints.cpp MatchClasses.cpp MatchSetters.cpp Message.cpp Predicates.cpp ReadClasses.cpp
  Report.cpp Sighting.cpp Spelling.cpp
  Scanner/Arguments.cpp Scanner/FindUses.cpp Scanner/Names.cpp Scanner/ScanSource.cpp
  Scanner/SourceTree.cpp Scanner/Tokens.cpp)
mlir_builders_configure_target(MLIRBuildersUpgrade)
mlir_builders_optimize_target(MLIRBuildersUpgrade)
# The files are small, and share most of their template instances.
set_target_properties(MLIRBuildersUpgrade PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
target_link_libraries(MLIRBuildersUpgrade PUBLIC MLIRBuildersManifest)
