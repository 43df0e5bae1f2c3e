add_executable(mlir-builder-check
  BoundsChecks.cpp
  Check.cpp
  Inputs.cpp
  LowerForCPU.cpp
  Machine.cpp
  Reference.cpp
  Subjects.cpp
  main.cpp)
add_executable(MLIRBuilders::mlir-builder-check ALIAS mlir-builder-check)
mlir_builders_configure_target(mlir-builder-check)
target_link_libraries(mlir-builder-check PRIVATE
  MLIRBuildersRun MLIRBuilders::Lowering MLIRBuildersToolSupport MLIRExecutionEngine
  ${MLIR_BUILDERS_MLIR_LIBS})
if(TARGET mlir-builder-run)
  add_dependencies(mlir-builder-check mlir-builder-run)
endif()
