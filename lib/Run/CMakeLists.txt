# What mlir-builder-run and mlir-builder-check share. It leaves it to the
# program to link LLVM's Support, static or shared.
add_library(MLIRBuildersRun STATIC EXCLUDE_FROM_ALL Array.cpp Compare.cpp Elements.cpp Npy.cpp)
mlir_builders_configure_target(MLIRBuildersRun)
set_target_properties(MLIRBuildersRun PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(MLIRBuildersRun PUBLIC "${PROJECT_SOURCE_DIR}/lib")
