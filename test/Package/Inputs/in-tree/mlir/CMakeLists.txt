# Stands in for MLIR's source tree. Its include/ has no generated file: those appear in the build
# folder, and only once their targets are built.
set(MLIR_SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
set(MLIR_BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}")
set(MLIR_TABLEGEN_EXE "${installed}/bin/mlir-tblgen" CACHE INTERNAL "")
set(MLIR_TABLEGEN_TARGET "${MLIR_TABLEGEN_EXE}" CACHE INTERNAL "")
set(MLIR_INSTALL_AGGREGATE_OBJECTS 1 CACHE BOOL "")
include(AddMLIR)

add_custom_target(mlir-generic-headers)
add_custom_target(mlir-headers)
add_subdirectory(include/mlir)

present_library(MLIRTableGen "${installed}/lib/libMLIRTableGen.a" LLVMTableGen)
present_library(MLIRIR "${installed}/lib/libMLIR.so" LLVM)
# MLIR's lists of libraries also have some that no program of ours may link.
present_library(MLIRMlirOptMain "${installed}/lib/libMLIRMlirOptMain.a")
foreach(name MLIRTableGen MLIRIR MLIRMlirOptMain)
  add_mlir_library_install(${name})
endforeach()

get_property(exports GLOBAL PROPERTY MLIR_EXPORTS)
export(TARGETS ${exports} FILE MLIRTargets.cmake)
if(NOT LLVM_INSTALL_TOOLCHAIN_ONLY)
  install(EXPORT MLIRTargets DESTINATION lib/cmake/mlir)
endif()
