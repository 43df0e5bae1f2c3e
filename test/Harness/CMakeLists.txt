# %build-cxx and %check-cxx, for every folder of the suite.

include(AddMLIRBuildersTestHarness)

set(headers mlir-builders/Testing/TestModule.h)
foreach(dialect Arith Builtin Func GPU Linalg MemRef SCF SPIRV Tensor Vector)
  list(APPEND headers mlir-builders/${dialect}.h)
endforeach()

add_mlir_builders_test_harness(test-harness
  PRECOMPILE_HEADERS ${headers}
  LINK_LIBRARIES MLIRBuilders::Core MLIRBuilders::Runtime ${MLIR_BUILDERS_MLIR_LIBS})
mlir_builders_configure_target(test-harness)
set_target_properties(test-harness PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(test-depends test-harness)

# %other-tables, for a test that builds ops outside the core dialects.
set(tables "$<TARGET_OBJECTS:MLIRBuildersBuildersTables>;$<TARGET_OBJECTS:MLIRBuildersTransformTables>")
file(GENERATE OUTPUT other-tables.rsp CONTENT "\"$<JOIN:${tables},\" \">\"\n")
if(NOT MLIR_BUILDERS_CORE_ONLY)
  add_dependencies(test-depends MLIRBuildersBuildersTables MLIRBuildersTransformTables)
endif()
