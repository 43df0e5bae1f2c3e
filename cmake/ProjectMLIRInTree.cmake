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

# Whatever includes MLIR's headers or .td files waits for this target, which generates all that they
# include. MLIR's own mlir-headers isn't enough: it leaves out func's ops and gpu's enums, for example.
add_custom_target(MLIRBuildersMLIRIncGen)
foreach(target mlir-headers intrinsics_gen omp_gen acc_gen)
  if(TARGET ${target})
    add_dependencies(MLIRBuildersMLIRIncGen ${target})
  endif()
endforeach()

function(_mlir_builders_depend_on_generators folder)
  get_directory_property(generators DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  list(FILTER generators EXCLUDE REGEX "DocGen$")
  if(generators)
    add_dependencies(MLIRBuildersMLIRIncGen ${generators})
  endif()
  get_directory_property(subfolders DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    _mlir_builders_depend_on_generators("${subfolder}")
  endforeach()
endfunction()
_mlir_builders_depend_on_generators("${MLIR_SOURCE_DIR}/include/mlir")
