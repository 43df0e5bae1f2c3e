add_library(MLIRBuildersLowering STATIC
  Bufferize.cpp
  CheckKernel.cpp
  DistributeWarps.cpp
  MakeKernels.cpp
  Passes.cpp
  PrepareForSPIRV.cpp
  PrepareKernels.cpp
  ToLLVM.cpp
  ToPTX.cpp
  ToSPIRV.cpp)
add_library(MLIRBuilders::Lowering ALIAS MLIRBuildersLowering)
mlir_builders_configure_target(MLIRBuildersLowering)
# Reading MLIR's headers is most of the work, so one translation unit does it.
set_target_properties(MLIRBuildersLowering PROPERTIES
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0
  EXPORT_NAME Lowering
  POSITION_INDEPENDENT_CODE ON)
target_include_directories(MLIRBuildersLowering INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(MLIRBuildersLowering
  PUBLIC MLIRBuildersMLIRHeaders ${MLIR_BUILDERS_MLIR_LIBS})

# Only reading a device profile needs Vulkan.
if(TARGET MLIRBuilders::Vulkan)
  target_link_libraries(MLIRBuildersLowering PRIVATE MLIRBuilders::Vulkan)
  target_compile_definitions(MLIRBuildersLowering PRIVATE MLIR_BUILDERS_HAVE_VULKAN)
endif()
