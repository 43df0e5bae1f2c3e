add_executable(mlir-builder-diff
  main.cpp
  CompareOps.cpp
  CompareSetters.cpp
  FindUses.cpp
  Manifest.cpp
  MatchOps.cpp
  MatchSetters.cpp
  NearNames.cpp
  Report.cpp
  ScanSource.cpp
  Text.cpp
  Tokens.cpp
  WordEdits.cpp)
add_executable(MLIRBuilders::mlir-builder-diff ALIAS mlir-builder-diff)
mlir_builders_configure_target(mlir-builder-diff)
target_include_directories(mlir-builder-diff PRIVATE "${PROJECT_SOURCE_DIR}/lib")
target_link_libraries(mlir-builder-diff PRIVATE LLVMSupport)
