add_executable(compare-with-host Inputs/CompareWithHost.cpp)
mlir_builders_configure_target(compare-with-host)
set_target_properties(compare-with-host PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(compare-with-host PRIVATE MLIRBuildersSimulator LLVMSupport)
# Some references change the rounding mode.
target_compile_options(compare-with-host PRIVATE -frounding-math -ffp-contract=off)
add_dependencies(test-depends compare-with-host)
