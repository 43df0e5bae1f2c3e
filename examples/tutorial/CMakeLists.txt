# The programs of docs/guide/tutorial.md.
cmake_minimum_required(VERSION 3.21)
project(Tutorial LANGUAGES C CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(MLIRBuilders REQUIRED)
link_libraries(MLIRBuilders::Builders MLIRBuilders::Runtime)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options(-fno-rtti)
endif()

foreach(name first-op loop pattern)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE MLIRSCFDialect MLIRTensorDialect MLIRTransformUtils)
endforeach()
add_library(old-code OBJECT EXCLUDE_FROM_ALL old-code.cpp)
