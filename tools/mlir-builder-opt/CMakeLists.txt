add_executable(mlir-builder-opt main.cpp)
mlir_builders_configure_target(mlir-builder-opt)
target_link_libraries(mlir-builder-opt PRIVATE ${MLIR_BUILDERS_MLIR_LIBS})

if(TARGET MLIRBuilders::Lowering)
  target_link_libraries(mlir-builder-opt PRIVATE MLIRBuilders::Lowering)
  target_compile_definitions(mlir-builder-opt PRIVATE MLIR_BUILDERS_HAVE_LOWERING)
endif()

# Two source files of about the same weight, one for each of two cores.
target_mlir_rebuilders(mlir-builder-opt MLIRBuildersSPIRV MLIRBuildersBuiltin MLIRBuildersFunc)
target_mlir_rebuilders(mlir-builder-opt MLIRBuildersLinalg MLIRBuildersArith MLIRBuildersGPU
  MLIRBuildersMemRef MLIRBuildersSCF MLIRBuildersTensor MLIRBuildersVector)
