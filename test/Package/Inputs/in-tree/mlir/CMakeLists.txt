# Stands in for MLIR's source tree. Its include/ has no generated file: those appear in the build
# folder, and only once mlir-headers is built.
set(MLIR_SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
set(MLIR_BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}")
set(MLIR_TABLEGEN_EXE "${installed}/bin/mlir-tblgen" CACHE INTERNAL "")
set(MLIR_TABLEGEN_TARGET "${MLIR_TABLEGEN_EXE}" CACHE INTERNAL "")
include(AddMLIR)

file(MAKE_DIRECTORY "${MLIR_BINARY_DIR}/include")
add_custom_command(OUTPUT headers.stamp
  COMMAND sleep 1
  COMMAND cp -rsf "${installed}/include/mlir/." include/mlir
  COMMAND touch headers.stamp
  VERBATIM)
add_custom_target(mlir-generic-headers)
add_custom_target(mlir-headers DEPENDS headers.stamp)

present_library(MLIRTableGen "${installed}/lib/libMLIRTableGen.a" LLVMTableGen)
present_library(MLIRIR "${installed}/lib/libMLIR.so" LLVM)
set_property(GLOBAL PROPERTY MLIR_ALL_LIBS MLIRIR)
