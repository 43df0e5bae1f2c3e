# Both libraries leave it to the program to link LLVM's Support, static or shared.

# What mlir-builder-run and mlir-builder-check share.
add_library(MLIRBuildersRun STATIC EXCLUDE_FROM_ALL Array.cpp Compare.cpp Elements.cpp Npy.cpp)
mlir_builders_configure_target(MLIRBuildersRun)
set_target_properties(MLIRBuildersRun PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(MLIRBuildersRun PUBLIC MLIRBuildersToolSupport)

# The devices, which only mlir-builder-run links.
add_library(MLIRBuildersRunner STATIC EXCLUDE_FROM_ALL
  ArgumentTypes.cpp Buffers.cpp MemoryLimit.cpp Perform.cpp
  PTX/Cuda.cpp PTX/PtxKernels.cpp PTX/Simulate.cpp)
mlir_builders_configure_target(MLIRBuildersRunner)
target_link_libraries(MLIRBuildersRunner PUBLIC MLIRBuildersRun MLIRBuildersSimulator)
if(NOT MLIR_BUILDERS_HAVE_VULKAN)
  target_sources(MLIRBuildersRunner PRIVATE Vulkan/Absent.cpp)
  return()
endif()

target_sources(MLIRBuildersRunner PRIVATE
  Vulkan/Backend.cpp Vulkan/SpirvKernels.cpp Vulkan/SpirvReflection.cpp
  Vulkan/SubgroupSize.cpp Vulkan/VulkanInstance.cpp Vulkan/VulkanRun.cpp)
target_compile_definitions(MLIRBuildersRunner PRIVATE
  VK_NO_PROTOTYPES VULKAN_HPP_ENABLE_DYNAMIC_LOADER_TOOL=0)
# Vulkan-Hpp throws, even inside a project that turns exceptions off.
target_compile_options(MLIRBuildersRunner PRIVATE -fexceptions)
target_link_libraries(MLIRBuildersRunner PUBLIC MLIRBuilders::VulkanDevice)
