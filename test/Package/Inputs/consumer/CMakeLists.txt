# A project that finds the installed package, and nothing else by itself.
cmake_minimum_required(VERSION 3.21)
project(Consumer LANGUAGES CXX)

find_package(MLIRBuilders 0.1 REQUIRED COMPONENTS ${COMPONENTS})
# A second folder of a project may well ask again.
find_package(MLIRBuilders REQUIRED)

add_executable(constant constant.cpp)
target_link_libraries(constant PRIVATE MLIRBuilders::Builders MLIR LLVM)
add_executable(constant-with-runtime constant.cpp)
target_link_libraries(constant-with-runtime PRIVATE
  MLIRBuilders::Builders MLIRBuilders::Runtime MLIR LLVM)

if(EXISTS "${PROJECT_SOURCE_DIR}/AudioHints.td")
  add_mlir_builders(Audio TD AudioHints.td DIALECT audio OP_HEADERS Audio.h
    INCLUDES "more ops" OUTPUT Audio/Builders.h)
endif()

if("Lowering" IN_LIST COMPONENTS AND "Vulkan" IN_LIST COMPONENTS)
  add_executable(libraries libraries.cpp)
  target_link_libraries(libraries PRIVATE MLIRBuilders::Lowering MLIRBuilders::Vulkan)
endif()
