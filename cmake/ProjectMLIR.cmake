# Finds MLIR, and describes it as the target MLIRBuildersMLIRHeaders.

if(NOT MLIR_DIR AND DEFINED ENV{MLIR_DIR})
  set(MLIR_DIR "$ENV{MLIR_DIR}" CACHE PATH "The folder that holds MLIRConfig.cmake")
endif()
find_package(MLIR REQUIRED CONFIG PATHS /usr/lib/llvm-22)
message(STATUS "mlir-builders: using MLIR ${LLVM_PACKAGE_VERSION} from ${MLIR_DIR}")
if(LLVM_VERSION_MAJOR LESS 19 OR LLVM_VERSION_MAJOR GREATER 22)
  message(WARNING "mlir-builders is tested with MLIR 19 to 22, and this is "
                  "${LLVM_PACKAGE_VERSION}. It may need changes to build.")
endif()

set(MLIR_BUILDERS_MLIR_INCLUDE_DIRS ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
list(REMOVE_DUPLICATES MLIR_BUILDERS_MLIR_INCLUDE_DIRS)

add_library(MLIRBuildersMLIRHeaders INTERFACE)
foreach(dir IN LISTS MLIR_BUILDERS_MLIR_INCLUDE_DIRS)
  target_include_directories(MLIRBuildersMLIRHeaders SYSTEM INTERFACE "$<BUILD_INTERFACE:${dir}>")
endforeach()
target_compile_features(MLIRBuildersMLIRHeaders INTERFACE cxx_std_17)

# What the project's own programs link to get all of MLIR. The shared library
# links in a fraction of the time, so it comes first.
if(TARGET MLIR AND TARGET LLVM)
  set(MLIR_BUILDERS_MLIR_LIBS MLIR LLVM)
else()
  get_property(MLIR_BUILDERS_MLIR_LIBS GLOBAL PROPERTY MLIR_ALL_LIBS)
endif()
