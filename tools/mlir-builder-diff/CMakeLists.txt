add_executable(mlir-builder-diff main.cpp)
add_executable(MLIRBuilders::mlir-builder-diff ALIAS mlir-builder-diff)
mlir_builders_configure_target(mlir-builder-diff)
target_link_libraries(mlir-builder-diff PRIVATE MLIRBuildersUpgrade LLVMSupport)
# It runs the generator to read an MLIR tree.
add_dependencies(mlir-builder-diff mlir-builder-gen)
