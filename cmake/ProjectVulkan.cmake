# Finds Vulkan's headers and registry, and pugixml to read the registry.
#
# Sets MLIR_BUILDERS_HAVE_VULKAN. With it come the target
# MLIRBuildersVulkanHeaders and MLIR_BUILDERS_VULKAN_REGISTRY. The loader, the
# driver and the validation layer are found when a program runs.

option(MLIR_BUILDERS_ENABLE_VULKAN "Build the Vulkan builders, bridge and runner"
  ${PROJECT_IS_TOP_LEVEL})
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

# Sets `missing` to what isn't there, or else describes what is.
function(mlir_builders_find_vulkan missing)
  if(MLIR_BUILDERS_VULKAN_PREFIX)
    set(prefixes "${MLIR_BUILDERS_VULKAN_PREFIX}")
    set(where "in ${MLIR_BUILDERS_VULKAN_PREFIX}")
  else()
    set(prefixes $ENV{VULKAN_SDK} ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH}
      "${PROJECT_SOURCE_DIR}/.deps/vulkan")
    set(where "on this system")
  endif()
  set(${missing} "no Vulkan headers and vk.xml with VK_KHR_cooperative_matrix are ${where}"
    PARENT_SCOPE)

  foreach(prefix IN LISTS prefixes)
    set(header "${prefix}/include/vulkan/vulkan_core.h")
    set(registry "${prefix}/share/vulkan/registry/vk.xml")
    if(NOT EXISTS "${header}" OR NOT EXISTS "${registry}")
      continue()
    endif()
    file(STRINGS "${header}" new_enough REGEX "define VK_KHR_cooperative_matrix " LIMIT_COUNT 1)
    if(new_enough)
      set(MLIR_BUILDERS_VULKAN_ROOT "${prefix}" PARENT_SCOPE)
      set(MLIR_BUILDERS_VULKAN_REGISTRY "${registry}" PARENT_SCOPE)
      set(${missing} "" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

mlir_builders_find_vulkan(vulkan_missing)
set(vulkan_remedy
  "run scripts/build.sh with micromamba, mamba or conda on the PATH, or set MLIR_BUILDERS_VULKAN_PREFIX")
find_package(pugixml CONFIG QUIET)
if(NOT vulkan_missing AND NOT pugixml_FOUND)
  set(vulkan_missing "pugixml is missing")
  set(vulkan_remedy "install libpugixml-dev")
endif()

if(vulkan_missing)
  set(vulkan_severity STATUS)
  if("$ENV{CI}" STREQUAL "true")
    set(vulkan_severity FATAL_ERROR)
  endif()
  message(${vulkan_severity} "mlir-builders: the Vulkan builders, SPIR-V lowering and "
          "mlir-builder-run are off: ${vulkan_missing}; ${vulkan_remedy}")
  return()
endif()

set(MLIR_BUILDERS_HAVE_VULKAN ON)
message(STATUS "mlir-builders: using Vulkan from ${MLIR_BUILDERS_VULKAN_ROOT}")
add_library(MLIRBuildersVulkanHeaders INTERFACE)
target_include_directories(MLIRBuildersVulkanHeaders SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${MLIR_BUILDERS_VULKAN_ROOT}/include>")
