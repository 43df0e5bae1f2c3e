# A library that uses the builders and only one of MLIR's dialects. It is exported from the build
# folder, alone and in an aggregate.
cmake_minimum_required(VERSION 3.21)
project(Exporter LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_package(MLIRBuilders REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${MLIR_CMAKE_DIR}" "${LLVM_CMAKE_DIR}")
include(AddLLVM)
include(AddMLIR)

add_mlir_library(Passes ../consumer/constant.cpp PARTIAL_SOURCES_INTENDED ENABLE_AGGREGATION
  LINK_LIBS PUBLIC MLIRArithDialect)
target_mlir_builders(Passes MLIRBuilders::Arith MLIRBuilders::Runtime)
target_compile_definitions(obj.Passes PRIVATE main=printConstant)
add_mlir_aggregate(Aggregate SHARED EMBED_LIBS Passes)
export(TARGETS Passes obj.Passes Aggregate FILE Targets.cmake)
