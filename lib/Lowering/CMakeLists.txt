list(TRANSFORM MLIR_BUILDERS_MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
add_custom_command(OUTPUT Passes.h.inc
  COMMAND "${MLIR_TABLEGEN_EXE}" -gen-pass-decls -name Generated ${includes}
          "${CMAKE_CURRENT_SOURCE_DIR}/Passes.td" -o Passes.h.inc
  DEPENDS Passes.td "${MLIR_TABLEGEN_TARGET}"
  VERBATIM)

add_library(MLIRBuildersLowering STATIC
  Bufferize.cpp
  CheckKernel.cpp
  CheckMatrixOps.cpp
  CompleteKernel.cpp
  ConvertToSPIRV.cpp
  DecomposeTensorOps.cpp
  DistributeWarps.cpp
  EmulateTypes.cpp
  ExpandArith.cpp
  ExpandCollectives.cpp
  ExpandMath.cpp
  FlattenMemory.cpp
  InlineCalls.cpp
  InspectKernel.cpp
  LaunchOps.cpp
  MakeKernels.cpp
  MemoryModel.cpp
  OutlineKernels.cpp
  Passes.cpp
  Passes.h.inc
  PassSizes.cpp
  PlaceMemory.cpp
  PrepareForPTX.cpp
  PrepareForSPIRV.cpp
  PrepareKernels.cpp
  ResolveChoices.cpp
  ScalarizeVectors.cpp
  Stages.cpp
  Target.cpp
  Threads.cpp
  ToLLVM.cpp
  ToPTX.cpp
  ToSPIRV.cpp
  UseMatrixUnits.cpp
  UserOps.cpp)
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
target_include_directories(MLIRBuildersLowering SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(MLIRBuildersLowering
  PRIVATE MLIRBuildersToolSupport
  PUBLIC MLIRBuildersMLIRHeaders ${MLIR_BUILDERS_MLIR_LIBS})
# It uses the builders header-only, so that its users need link nothing more.
foreach(dialect Bufferization GPU Linalg LLVM Math MemRef NVVM SCF SPIRV Tensor)
  add_dependencies(MLIRBuildersLowering MLIRBuilders${dialect}IncGen)
endforeach()

# Only reading a device profile needs Vulkan.
if(TARGET MLIRBuilders::Vulkan)
  target_link_libraries(MLIRBuildersLowering PRIVATE MLIRBuilders::Vulkan)
  target_compile_definitions(MLIRBuildersLowering PRIVATE MLIR_BUILDERS_HAVE_VULKAN)
endif()
