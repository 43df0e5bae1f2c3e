# usage: cmake -DCMAKE_SYSTEM_PREFIX_PATH=... -P find-vulkan.cmake
#
# Prints "-- " and the prefix of the system's Vulkan that a build would use, if any.

cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/MLIRBuildersFindVulkan.cmake")
mlir_builders_find_vulkan(prefix WITH_REGISTRY)
message(STATUS "${prefix}")
