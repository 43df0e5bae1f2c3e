add_library(mock-cuda SHARED Inputs/MockCuda.cpp)
mlir_builders_configure_target(mock-cuda)
set_target_properties(mock-cuda PROPERTIES
  OUTPUT_NAME cuda
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/mock-cuda")

add_dependencies(test-depends mlir-builder-run mock-cuda)
if(NOT MLIR_BUILDERS_HAVE_VULKAN)
  return()
endif()

add_executable(plan-subgroups Inputs/PlanSubgroups.cpp)
mlir_builders_configure_target(plan-subgroups)
set_target_properties(plan-subgroups PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(plan-subgroups PRIVATE MLIRBuildersRunner LLVMSupport)

add_dependencies(test-depends plan-subgroups)
