# A project that embeds the one in SOURCE, has targets with everyday names, and
# has none of the packages that only the tests and Vulkan need.
cmake_minimum_required(VERSION 3.21)
project(Embedder LANGUAGES CXX)

foreach(package benchmark GTest pugixml Python3 Vulkan)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
foreach(name bench check docs install-depends regenerate test-depends)
  add_custom_target(${name})
endforeach()

add_subdirectory("${SOURCE}" mlir-builders)

add_executable(constant ../consumer/constant.cpp)
target_link_libraries(constant PRIVATE MLIRBuilders::Arith)
