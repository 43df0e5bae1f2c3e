# The one search for Vulkan, which the build, the installed package and the
# scripts share. CMake's FindVulkan stops at the first headers, however old, and
# wants a loader to link, which nothing here does.

# mlir_builders_find_vulkan(result [WITH_REGISTRY] [FALLBACK prefix])
#
# Sets `result` to the first prefix whose headers know cooperative matrices, or
# to "". If the variable MLIR_BUILDERS_VULKAN_PREFIX is set, no other is tried.
function(mlir_builders_find_vulkan result)
  cmake_parse_arguments(PARSE_ARGV 1 arg WITH_REGISTRY FALLBACK "")
  set(${result} "" PARENT_SCOPE)
  set(prefixes ${MLIR_BUILDERS_VULKAN_PREFIX})
  if(NOT prefixes)
    set(prefixes $ENV{MLIR_BUILDERS_VULKAN_PREFIX} $ENV{VULKAN_SDK} ${CMAKE_PREFIX_PATH}
      ${CMAKE_SYSTEM_PREFIX_PATH} ${arg_FALLBACK})
  endif()
  foreach(prefix IN LISTS prefixes)
    set(header "${prefix}/include/vulkan/vulkan_core.h")
    set(registry "${prefix}/share/vulkan/registry/vk.xml")
    if(NOT EXISTS "${header}" OR (arg_WITH_REGISTRY AND NOT EXISTS "${registry}"))
      continue()
    endif()
    file(STRINGS "${header}" new_enough REGEX "define VK_KHR_cooperative_matrix " LIMIT_COUNT 1)
    if(new_enough)
      set(${result} "${prefix}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()
