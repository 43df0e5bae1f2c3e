configure_file(vulkan.site.cfg.py.in vulkan.site.cfg.py @ONLY)
if(NOT MLIR_BUILDERS_HAVE_VULKAN)
  return()
endif()

# %build-vulkan and %check-vulkan see neither LLVM's headers nor MLIR's.
include(AddMLIRBuildersTestHarness)
add_mlir_builders_test_harness(vulkan-harness SUFFIX vulkan
  PRECOMPILE_HEADERS vulkan/vulkan.h
  LINK_LIBRARIES MLIRBuildersVulkanHeaders ${CMAKE_DL_LIBS})
set_target_properties(vulkan-harness PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_include_directories(vulkan-harness PRIVATE
  "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include")
target_compile_options(vulkan-harness PRIVATE -Wall -Wextra -pedantic -Werror)
# A driver may need a newer libstdc++ than the system's.
target_link_options(vulkan-harness PRIVATE -static-libstdc++ -static-libgcc)
add_dependencies(test-depends vulkan-harness MLIRBuildersVulkan)
if(TARGET int8-matmul)
  add_dependencies(test-depends int8-matmul)
endif()
