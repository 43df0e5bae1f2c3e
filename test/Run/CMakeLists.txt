if(NOT MLIR_BUILDERS_HAVE_VULKAN)
  return()
endif()

add_library(mock-cuda SHARED Inputs/MockCuda.cpp)
mlir_builders_configure_target(mock-cuda)
set_target_properties(mock-cuda PROPERTIES
  OUTPUT_NAME cuda
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/mock-cuda")

set(runner "${PROJECT_SOURCE_DIR}/tools/mlir-builder-run")
add_executable(plan-subgroups Inputs/PlanSubgroups.cpp "${runner}/SubgroupSize.cpp")
mlir_builders_configure_target(plan-subgroups)
set_target_properties(plan-subgroups PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(plan-subgroups PRIVATE "${runner}")
target_link_libraries(plan-subgroups PRIVATE MLIRBuildersRun MLIRBuilders::VulkanDevice LLVMSupport)

add_dependencies(test-depends mlir-builder-run mock-cuda plan-subgroups)
