# Finds MLIR, and describes it as the target MLIRBuildersMLIRHeaders.

set(MLIR_BUILDERS_MLIR_IS_IN_TREE OFF)
foreach(target LLVMSupport MLIRIR)
  if(TARGET ${target})
    get_target_property(imported ${target} IMPORTED)
    if(NOT imported)
      set(MLIR_BUILDERS_MLIR_IS_IN_TREE ON)
    endif()
  endif()
endforeach()

if(MLIR_BUILDERS_MLIR_IS_IN_TREE)
  include(ProjectMLIRInTree)
else()
  if(NOT MLIR_DIR AND DEFINED ENV{MLIR_DIR})
    set(MLIR_DIR "$ENV{MLIR_DIR}" CACHE PATH "The folder that holds MLIRConfig.cmake")
  endif()
  find_package(MLIR REQUIRED CONFIG PATHS /usr/lib/llvm-22)
  message(STATUS "mlir-builders: using MLIR ${LLVM_PACKAGE_VERSION} from ${MLIR_DIR}")
  find_program(MLIR_BUILDERS_TBLGEN mlir-tblgen HINTS "${LLVM_TOOLS_BINARY_DIR}" NO_DEFAULT_PATH)
  set(MLIR_TABLEGEN_EXE "${MLIR_BUILDERS_TBLGEN}")
  set(MLIR_TABLEGEN_TARGET "${MLIR_BUILDERS_TBLGEN}")
endif()

# The hints say which is the newest tested version.
set(shipped_hints "${PROJECT_SOURCE_DIR}/dialects/ShippedHints.td")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${shipped_hints}")
file(STRINGS "${shipped_hints}" newest_tested REGEX "int newestTestedMLIR = ")
string(REGEX MATCH "[0-9]+" newest_tested "${newest_tested}")
set(MLIR_BUILDERS_MLIR_IS_NEWER OFF)
if(LLVM_VERSION_MAJOR GREATER newest_tested)
  set(MLIR_BUILDERS_MLIR_IS_NEWER ON)
  message(WARNING "mlir-builders is tested with MLIR 19 to ${newest_tested}, and this is "
    "${LLVM_PACKAGE_VERSION}. Hints that no longer apply are skipped, each with a warning. The tests, "
    "the lowering and mlir-builder-opt are built only if you ask; see docs/guide/upgrading.md.")
elseif(LLVM_VERSION_MAJOR LESS 19)
  message(WARNING "mlir-builders is tested with MLIR 19 to ${newest_tested}, and this is "
                  "${LLVM_PACKAGE_VERSION}. It may need changes to build.")
endif()

set(MLIR_BUILDERS_MLIR_INCLUDE_DIRS ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
list(REMOVE_DUPLICATES MLIR_BUILDERS_MLIR_INCLUDE_DIRS)
set_property(GLOBAL PROPERTY MLIR_BUILDERS_MLIR_INCLUDE_DIRS ${MLIR_BUILDERS_MLIR_INCLUDE_DIRS})

add_library(MLIRBuildersMLIRHeaders INTERFACE)
foreach(dir IN LISTS MLIR_BUILDERS_MLIR_INCLUDE_DIRS)
  target_include_directories(MLIRBuildersMLIRHeaders SYSTEM INTERFACE "$<BUILD_INTERFACE:${dir}>")
endforeach()
target_compile_features(MLIRBuildersMLIRHeaders INTERFACE cxx_std_17)

# MLIR_BUILDERS_MLIR_LIBS is what the project's own programs link, normally to get all of MLIR.
if(MLIR_BUILDERS_CORE_ONLY)
  # For scripts/test.sh --mlir=source, which has to compile every library that it links.
  set(MLIR_BUILDERS_MLIR_LIBS Arith Func GPU Linalg MemRef SCF SPIRV Tensor Vector)
  list(TRANSFORM MLIR_BUILDERS_MLIR_LIBS REPLACE ".+" "MLIR\\0Dialect")
  list(APPEND MLIR_BUILDERS_MLIR_LIBS MLIROptLib MLIRTransformUtils)
  add_compile_definitions(MLIR_BUILDERS_CORE_ONLY)
# The shared library links in a fraction of the time. Inside LLVM's build, it is used only if that
# build's own programs use it.
elseif(TARGET MLIR AND TARGET LLVM AND (MLIR_LINK_MLIR_DYLIB OR NOT MLIR_BUILDERS_MLIR_IS_IN_TREE))
  set(MLIR_BUILDERS_MLIR_LIBS MLIR LLVM)
else()
  # MLIR_ALL_LIBS has only what MLIR installs, which inside LLVM's build may be nothing.
  if(MLIR_BUILDERS_MLIR_IS_IN_TREE)
    get_property(MLIR_BUILDERS_MLIR_LIBS GLOBAL PROPERTY MLIR_EXPORTS)
  else()
    get_property(MLIR_BUILDERS_MLIR_LIBS GLOBAL PROPERTY MLIR_ALL_LIBS)
  endif()
  # Both lists also have libMLIR, runtimes for generated code, tests, and parts of MLIR's own tools.
  list(FILTER MLIR_BUILDERS_MLIR_LIBS INCLUDE REGEX "^MLIR[A-Za-z]")
  list(FILTER MLIR_BUILDERS_MLIR_LIBS EXCLUDE REGEX
    "CAPI|Lsp|PDLL|Python|TableGen|Tblgen|Test|(Main|Shared|TensorRuntime)$")
endif()

# Whether LLVM is built with BUILD_SHARED_LIBS.
get_target_property(support_type LLVMSupport TYPE)
string(COMPARE EQUAL "${support_type}" SHARED_LIBRARY MLIR_BUILDERS_LLVM_IS_SHARED)
