cmake_minimum_required(VERSION 3.21)
project(MLIRBuilders VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Typestate builders for MLIR ops, generated from ODS")

option(MLIR_BUILDERS_BUILD_TESTS "Build the tests and examples" ${PROJECT_IS_TOP_LEVEL})
option(MLIR_BUILDERS_FULL "Build the slow tests, and the rebuild pass for every dialect" OFF)
option(MLIR_BUILDERS_WERROR "Treat compiler warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(ProjectMLIR)
include(ProjectTargets)
include(AddMLIRBuilders)
include(ProjectVulkan)

add_subdirectory(tools/mlir-builder-gen)
add_subdirectory(include)
add_subdirectory(dialects)
if(MLIR_BUILDERS_HAVE_VULKAN)
  add_subdirectory(lib/Vulkan)
  add_subdirectory(tools/mlir-builder-run)
endif()
if(LLVM_VERSION_MAJOR GREATER_EQUAL 22)
  add_subdirectory(lib/Lowering)
endif()
add_subdirectory(tools/mlir-builder-opt)

if(MLIR_BUILDERS_BUILD_TESTS)
  if(TARGET MLIRBuilders::Lowering)
    add_subdirectory(examples/kernel)
  endif()
  add_subdirectory(test)
endif()

include(ProjectInstall)
