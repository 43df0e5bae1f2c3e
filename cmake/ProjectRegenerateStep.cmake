# What `ninja regenerate` runs. Copies the output for the MLIR of VERSION from
# the folder FRESH to KEPT, and VULKAN_HEADER if there is one. With the program
# DIFF, it first reports what changes.

cmake_minimum_required(VERSION 3.21)

set(manifests "manifests/mlir-${VERSION}")

if(DIFF)
  # A version that is new to the folder is compared with the one before it.
  set(old ${VERSION})
  while(old GREATER 0 AND NOT IS_DIRECTORY "${KEPT}/manifests/mlir-${old}")
    math(EXPR old "${old} - 1")
  endwhile()
  if(old GREATER 0)
    execute_process(COMMAND "${DIFF}" "${KEPT}/manifests/mlir-${old}" "${FRESH}/${manifests}"
      RESULT_VARIABLE status)
    if(NOT status MATCHES "^[01]$")
      message(NOTICE "There is no report, but the files are written all the same.")
    endif()
  endif()
endif()

function(keep source name)
  if(EXISTS "${KEPT}/${name}")
    file(SHA256 "${source}" new)
    file(SHA256 "${KEPT}/${name}" old)
    if(new STREQUAL old)
      return()
    endif()
  endif()
  get_filename_component(folder "${KEPT}/${name}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${source}" "${KEPT}/${name}")
  message(STATUS "Wrote generated/${name}")
endfunction()

# Makes the files of KEPT that match `pattern` those of FRESH, if it has any.
function(mirror pattern)
  file(GLOB names RELATIVE "${FRESH}" "${FRESH}/${pattern}")
  file(GLOB extra RELATIVE "${KEPT}" "${KEPT}/${pattern}")
  if(NOT names)
    return()
  endif()
  foreach(name IN LISTS names)
    keep("${FRESH}/${name}" "${name}")
  endforeach()
  list(REMOVE_ITEM extra ${names})
  foreach(name IN LISTS extra)
    file(REMOVE "${KEPT}/${name}")
    message(STATUS "Removed generated/${name}")
  endforeach()
endfunction()

mirror("${manifests}/*.json")
mirror("${manifests}/dialects.txt")
mirror("include/mlir-builders/*.h")
mirror("include/mlir-builders/*.manifest.json")
if(VULKAN_HEADER)
  keep("${VULKAN_HEADER}" include/mlir-builders/Vulkan/CooperativeMatrix.h)
endif()
