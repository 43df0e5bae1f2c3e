add_executable(mlir-builder-fix main.cpp)
add_executable(MLIRBuilders::mlir-builder-fix ALIAS mlir-builder-fix)
mlir_builders_configure_target(mlir-builder-fix)
target_link_libraries(mlir-builder-fix PRIVATE MLIRBuildersRefactor LLVM)
# `upgrade` runs the generator to read an MLIR tree.
add_dependencies(mlir-builder-fix mlir-builder-gen)
