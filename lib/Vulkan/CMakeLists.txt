set(header "${PROJECT_BINARY_DIR}/include/mlir-builders/Vulkan/CooperativeMatrix.h")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/mlir-builders/Vulkan")
add_custom_command(OUTPUT "${header}"
  COMMAND mlir-builder-gen -gen-vulkan-builders "-vk-registry=${MLIR_BUILDERS_VULKAN_REGISTRY}"
          -I "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/dialects/Vulkan.td"
          --write-if-changed -o "${header}"
  DEPENDS mlir-builder-gen "${MLIR_BUILDERS_VULKAN_REGISTRY}"
          "${PROJECT_SOURCE_DIR}/dialects/Vulkan.td"
          "${PROJECT_SOURCE_DIR}/include/mlir-builders/Vulkan/Hints.td"
  COMMENT "Generating the Vulkan builders"
  VERBATIM)
add_custom_target(MLIRBuildersVulkanIncGen ALL DEPENDS "${header}")

function(add_vulkan_library name)
  add_library(MLIRBuilders${name} STATIC ${ARGN})
  add_library(MLIRBuilders::${name} ALIAS MLIRBuilders${name})
  mlir_builders_configure_target(MLIRBuilders${name})
  set_target_properties(MLIRBuilders${name} PROPERTIES
    EXPORT_NAME ${name}
    POSITION_INDEPENDENT_CODE ON)
  target_include_directories(MLIRBuilders${name} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
  target_include_directories(MLIRBuilders${name} PRIVATE "${PROJECT_SOURCE_DIR}/lib")
  target_link_libraries(MLIRBuilders${name} PUBLIC
    MLIRBuildersVulkanHeaders MLIRBuildersMLIRHeaders)
  add_dependencies(MLIRBuilders${name} MLIRBuildersVulkanIncGen)
endfunction()

# This one leaves it to the program to link LLVM's Support, static or shared.
add_vulkan_library(VulkanDevice
  DeviceProfile.cpp FeatureChain.cpp Field.cpp Names.cpp ProfileJSON.cpp Query.cpp ReadProfile.cpp
  Report.cpp VulkanInfoText.cpp VulkanProfilesJSON.cpp)

# The shipped profiles are compiled in, so that a program needs no files beside it.
set(shipped "")
foreach(name amd-rdna3 intel-arc-a770 lavapipe nvidia-rtx4090-nvk)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "Profiles/${name}.json")
  file(READ "Profiles/${name}.json" text)
  string(APPEND shipped "{\"${name}\", R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT ShippedProfiles.inc CONTENT "@shipped@" @ONLY)
target_include_directories(MLIRBuildersVulkanDevice PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

add_vulkan_library(Vulkan Bridge.cpp)
add_dependencies(MLIRBuildersVulkan MLIRBuildersSPIRVIncGen)
target_link_libraries(MLIRBuildersVulkan PUBLIC MLIRBuildersVulkanDevice ${MLIR_BUILDERS_MLIR_LIBS})
