# Uses the targets that ../exporter wrote to TARGETS, and knows nothing of the builders.
cmake_minimum_required(VERSION 3.21)
project(Importer LANGUAGES C CXX)

find_package(MLIR REQUIRED CONFIG)
include("${TARGETS}")

file(CONFIGURE OUTPUT main.cpp CONTENT "int printConstant();\nint main() { return printConstant(); }\n")
# An aggregate of an imported static library, as docs/guide/other-builds.md describes it.
list(APPEND CMAKE_MODULE_PATH "${MLIR_CMAKE_DIR}" "${LLVM_CMAKE_DIR}")
include(AddLLVM)
include(AddMLIR)
set(MLIR_INSTALL_AGGREGATE_OBJECTS ON) # Packaged builds of MLIR turn this off.
add_mlir_aggregate(OwnAggregate SHARED EMBED_LIBS Passes PUBLIC_LIBS Passes)

foreach(library Passes Aggregate OwnAggregate)
  add_executable(use-${library} "${PROJECT_BINARY_DIR}/main.cpp")
  target_link_libraries(use-${library} PRIVATE ${library})
endforeach()
