# File handling and C++ syntax for the project's own programs and libraries. It doesn't link
# LLVMSupport, because some programs take that from libLLVM. List it before LLVM's libraries.
add_library(MLIRBuildersToolSupport STATIC EXCLUDE_FROM_ALL CppSyntax.cpp Diff.cpp WriteFile.cpp)
mlir_builders_configure_target(MLIRBuildersToolSupport)
mlir_builders_optimize_target(MLIRBuildersToolSupport)
set_target_properties(MLIRBuildersToolSupport PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(MLIRBuildersToolSupport PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>")
