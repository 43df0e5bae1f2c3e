# Describes an MLIR that is part of this very build, in the variables that its package would set.
# Nothing of it has been built yet.

if(NOT TARGET MLIRIR)
  message(FATAL_ERROR "mlir-builders: this build has LLVM, but no MLIR so far. Put mlir in "
                      "LLVM_ENABLE_PROJECTS, and add this project after it.")
endif()

# LLVM's variables don't reach a folder that is added beside it, so ask one of MLIR's own.
get_target_property(mlir_folder MLIRIR SOURCE_DIR)
foreach(name LLVM_VERSION_MAJOR LLVM_VERSION_MINOR LLVM_VERSION_PATCH LLVM_ENABLE_RTTI
    LLVM_MAIN_INCLUDE_DIR LLVM_INCLUDE_DIR MLIR_SOURCE_DIR MLIR_BINARY_DIR MLIR_LINK_MLIR_DYLIB
    MLIR_TABLEGEN_EXE MLIR_TABLEGEN_TARGET)
  get_directory_property(${name} DIRECTORY "${mlir_folder}" DEFINITION ${name})
endforeach()
set(LLVM_PACKAGE_VERSION ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.${LLVM_VERSION_PATCH})
set(LLVM_INCLUDE_DIRS ${LLVM_MAIN_INCLUDE_DIR} ${LLVM_INCLUDE_DIR})
set(MLIR_INCLUDE_DIRS "${MLIR_SOURCE_DIR}/include" "${MLIR_BINARY_DIR}/include")
message(STATUS "mlir-builders: using MLIR ${LLVM_PACKAGE_VERSION} from this build, in "
               "${MLIR_SOURCE_DIR}")

# These targets write the op headers, what those include, and the .td files that Linalg, OpenMP and
# OpenACC include.
foreach(target mlir-generic-headers mlir-headers intrinsics_gen omp_gen acc_gen)
  if(TARGET ${target})
    set_property(GLOBAL APPEND PROPERTY MLIR_BUILDERS_MLIR_HEADER_TARGETS ${target})
  endif()
endforeach()
