# Finds Vulkan's headers and registry, and pugixml to read the registry.
#
# Sets MLIR_BUILDERS_HAVE_VULKAN. With it come the target
# MLIRBuildersVulkanHeaders and MLIR_BUILDERS_VULKAN_REGISTRY. The loader, the
# driver and the validation layer are found when a program runs.

option(MLIR_BUILDERS_ENABLE_VULKAN "Build the Vulkan builders, bridge and runner"
  ${PROJECT_IS_TOP_LEVEL})
option(MLIR_BUILDERS_REQUIRE_VULKAN "Fail if Vulkan is enabled but missing" OFF)
set(MLIR_BUILDERS_VULKAN_PREFIX "" CACHE PATH
  "A folder with include/vulkan and share/vulkan, to use instead of the system's")

set(MLIR_BUILDERS_HAVE_VULKAN OFF)
if(NOT MLIR_BUILDERS_ENABLE_VULKAN)
  return()
endif()

# The scripts name the prefix in the environment. It is cached so that ninja
# finds the same one when it configures again.
if(NOT MLIR_BUILDERS_VULKAN_PREFIX AND NOT "$ENV{MLIR_BUILDERS_VULKAN_PREFIX}" STREQUAL "")
  set_property(CACHE MLIR_BUILDERS_VULKAN_PREFIX PROPERTY VALUE "$ENV{MLIR_BUILDERS_VULKAN_PREFIX}")
endif()

include(MLIRBuildersFindVulkan)
mlir_builders_find_vulkan(MLIR_BUILDERS_VULKAN_ROOT WITH_REGISTRY
  FALLBACK "${PROJECT_SOURCE_DIR}/.deps/vulkan")
set(vulkan_missing "")
if(MLIR_BUILDERS_VULKAN_ROOT)
  set(MLIR_BUILDERS_VULKAN_REGISTRY "${MLIR_BUILDERS_VULKAN_ROOT}/share/vulkan/registry/vk.xml")
else()
  set(vulkan_where "on this system")
  if(MLIR_BUILDERS_VULKAN_PREFIX)
    set(vulkan_where "in ${MLIR_BUILDERS_VULKAN_PREFIX}")
  endif()
  set(vulkan_missing
    "no Vulkan headers and vk.xml with VK_KHR_cooperative_matrix are ${vulkan_where}")
endif()
set(vulkan_remedy
  "run scripts/build.sh with micromamba, mamba or conda on the PATH, or set MLIR_BUILDERS_VULKAN_PREFIX")
find_package(pugixml CONFIG QUIET)
if(NOT vulkan_missing AND NOT pugixml_FOUND)
  set(vulkan_missing "pugixml is missing")
  set(vulkan_remedy "install libpugixml-dev")
endif()

if(vulkan_missing)
  set(vulkan_severity STATUS)
  if(MLIR_BUILDERS_REQUIRE_VULKAN)
    set(vulkan_severity FATAL_ERROR)
  endif()
  message(${vulkan_severity} "mlir-builders: the Vulkan builders, SPIR-V lowering and "
          "Vulkan devices are off: ${vulkan_missing}; ${vulkan_remedy}")
  return()
endif()

set(MLIR_BUILDERS_HAVE_VULKAN ON)
message(STATUS "mlir-builders: using Vulkan from ${MLIR_BUILDERS_VULKAN_ROOT}")
add_library(MLIRBuildersVulkanHeaders INTERFACE)
target_include_directories(MLIRBuildersVulkanHeaders SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${MLIR_BUILDERS_VULKAN_ROOT}/include>")
