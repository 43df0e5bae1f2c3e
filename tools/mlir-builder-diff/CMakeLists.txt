add_executable(mlir-builder-diff
  main.cpp
  Arguments.cpp
  FindUses.cpp
  Names.cpp
  Report.cpp
  ScanSource.cpp
  SourceTree.cpp
  Tokens.cpp)
add_executable(MLIRBuilders::mlir-builder-diff ALIAS mlir-builder-diff)
mlir_builders_configure_target(mlir-builder-diff)
mlir_builders_optimize_target(mlir-builder-diff)
target_link_libraries(mlir-builder-diff PRIVATE MLIRBuildersManifest LLVMSupport)
