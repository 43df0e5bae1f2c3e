# A project that overrides a shipped hint throughout, as docs/reference/hints.md shows.
cmake_minimum_required(VERSION 3.21)
project(Overrider LANGUAGES CXX)

find_package(MLIRBuilders REQUIRED)
add_mlir_builders(MyArith TD MyArith.td OUTPUT mlir-builders/Arith.h)
include_directories(BEFORE "${CMAKE_CURRENT_BINARY_DIR}")
link_libraries(MyArith)

add_executable(constant ../consumer/constant.cpp)
target_link_libraries(constant PRIVATE MLIRBuilders::Builders MLIR LLVM)
