# The part of generated/ that belongs to the MLIR in use:
#
#   generated-files      writes it into generated/ of the build folder
#   regenerate-quietly   copies that over the checked-in one
#   regenerate           the same, after a report of what that changes

set(MLIR_BUILDERS_REFERENCE_VERSION 22)

function(_mlir_builders_add_regenerate)
  set(fresh "${PROJECT_BINARY_DIR}/generated")
  set(files "")
  set(manifests "${fresh}/manifests/mlir-${LLVM_VERSION_MAJOR}")
  foreach(target IN LISTS MLIR_BUILDERS_ALL_TARGETS)
    string(REGEX REPLACE "^MLIRBuilders" "" name ${target})
    get_target_property(arguments ${target} MLIR_BUILDERS_ARGUMENTS)
    get_target_property(header ${target} MLIR_BUILDERS_HEADER)
    file(RELATIVE_PATH header "${PROJECT_BINARY_DIR}/include" "${header}")
    # On a tested release, every shipped hint must match its op.
    _mlir_builders_generate(-gen-manifest "${manifests}/${name}.json" -DMLIR_BUILDERS_STRICT_HINTS
      "-builders-header=${header}" ${arguments})
    list(APPEND files "${manifests}/${name}.json")
    if(name MATCHES "^(GPU|Linalg|SPIRV|Tensor|Vector)$"
       AND LLVM_VERSION_MAJOR EQUAL MLIR_BUILDERS_REFERENCE_VERSION)
      _mlir_builders_generate(-gen-builders "${fresh}/include/${header}" -omit-prose ${arguments})
      list(APPEND files "${fresh}/include/${header}")
    endif()
  endforeach()
  # With this list, a report can tell a dialect that MLIR lacks from a manifest that is missing.
  list(JOIN MLIR_BUILDERS_NAMES_IN_IR "\n" names)
  file(CONFIGURE OUTPUT "${manifests}/dialects.txt" CONTENT "${names}\n")
  add_custom_target(generated-files DEPENDS ${files})

  set(vulkan_header "")
  if(MLIR_BUILDERS_HAVE_VULKAN AND LLVM_VERSION_MAJOR EQUAL MLIR_BUILDERS_REFERENCE_VERSION)
    set(vulkan_header "${PROJECT_BINARY_DIR}/include/mlir-builders/Vulkan/CooperativeMatrix.h")
    add_dependencies(generated-files MLIRBuildersVulkanIncGen)
  endif()

  set(run "${CMAKE_COMMAND}" "-DFRESH=${fresh}" "-DKEPT=${PROJECT_SOURCE_DIR}/generated"
    "-DVERSION=${LLVM_VERSION_MAJOR}" "-DVULKAN_HEADER=${vulkan_header}")
  set(script "${PROJECT_SOURCE_DIR}/cmake/ProjectRegenerateStep.cmake")
  add_custom_target(regenerate-quietly COMMAND ${run} -P "${script}" VERBATIM)
  add_custom_target(regenerate
    COMMAND ${run} "-DDIFF=$<TARGET_FILE:mlir-builder-diff>" -P "${script}"
    USES_TERMINAL VERBATIM)
  add_dependencies(regenerate-quietly generated-files)
  add_dependencies(regenerate generated-files mlir-builder-diff)
endfunction()

if(PROJECT_IS_TOP_LEVEL)
  _mlir_builders_add_regenerate()
endif()
