# A compiler that adds LLVM as a subdirectory, so that none of LLVM's variables reach the builders.
cmake_minimum_required(VERSION 3.21)
project(Bundler LANGUAGES C CXX)

set(LLVM_ENABLE_PROJECTS mlir CACHE STRING "")
add_subdirectory(../llvm llvm-project EXCLUDE_FROM_ALL)
add_subdirectory("${SOURCE}" mlir-builders)

add_executable(user-constant ../../consumer/constant.cpp)
target_link_libraries(user-constant PRIVATE MLIRBuilders::Arith MLIRBuilders::Runtime MLIRIR)
