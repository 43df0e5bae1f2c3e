list(TRANSFORM MLIR_BUILDERS_MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
add_custom_command(OUTPUT Passes.h.inc
  COMMAND "${MLIR_TABLEGEN_EXE}" -gen-pass-decls -name Generated ${includes}
          "${CMAKE_CURRENT_SOURCE_DIR}/Passes.td" -o Passes.h.inc
  DEPENDS Passes.td "${MLIR_TABLEGEN_TARGET}"
  VERBATIM)

add_library(MLIRBuildersLowering STATIC Passes.h.inc)

# Each folder is one translation unit, over a precompiled header of MLIR's dialects.
function(add_group folder)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  string(MAKE_C_IDENTIFIER "${folder}" name)
  target_sources(MLIRBuildersLowering PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${name})
endfunction()
add_group(. AttachTarget.cpp Pipelines.cpp Stage.cpp UserOps.cpp)
add_group(Utils InspectKernel.cpp Target.cpp Threads.cpp)
add_group(Kernels Bufferize.cpp DecomposeTensorOps.cpp HostWork.cpp LaunchOps.cpp OutlineKernels.cpp
  PassSizes.cpp SelectDeviceFunctions.cpp)
add_group(Checks CheckKernels.cpp CheckMatrixOps.cpp SettleBlockSize.cpp)
add_group(Legalize ConvertIndexToArith.cpp DistributeLoops.cpp DistributeWarps.cpp
  DropOverflowFlags.cpp EmulateTypes.cpp ExpandArith.cpp ExpandCollectives.cpp ExpandCompoundOps.cpp
  ExpandDynamicReshapes.cpp ExpandMath.cpp GuardIndexCasts.cpp InlineCalls.cpp
  OrderMatrixAccesses.cpp PlaceMemory.cpp ScalarizeVectors.cpp UseMatrixUnits.cpp
  WidenArithmetic.cpp)
add_group(PTX ConvertToNVVM.cpp PrepareForPTX.cpp SerializePTX.cpp)
add_group(SPIRV CheckSPIRV.cpp ChooseMemoryModel.cpp CompleteSPIRV.cpp ConvertToSPIRV.cpp
  FlattenMemory.cpp ResolveChoices.cpp SerializeSPIRV.cpp SimplifyControlFlow.cpp WriteSPIRVOps.cpp)
add_group(Host ConvertHostToLLVM.cpp LowerVectorOps.cpp MakeGPUOpsAsync.cpp)
target_precompile_headers(MLIRBuildersLowering PRIVATE Dialects.h)

add_library(MLIRBuilders::Lowering ALIAS MLIRBuildersLowering)
mlir_builders_configure_target(MLIRBuildersLowering)
set_target_properties(MLIRBuildersLowering PROPERTIES
  UNITY_BUILD ON
  UNITY_BUILD_MODE GROUP
  EXPORT_NAME Lowering
  POSITION_INDEPENDENT_CODE ON)
target_include_directories(MLIRBuildersLowering PRIVATE .
  INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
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
