add_executable(mlir-builder-opt main.cpp)
mlir_builders_configure_target(mlir-builder-opt)
set_property(SOURCE main.cpp PROPERTY INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/lib")
target_link_libraries(mlir-builder-opt PRIVATE
  MLIRBuilders::Core MLIRBuilders::Runtime ${MLIR_BUILDERS_MLIR_LIBS})
# It compiles every hint of the core dialects, whose C++ a new MLIR may break.
if(MLIR_BUILDERS_MLIR_IS_NEWER)
  set_target_properties(mlir-builder-opt PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(TARGET MLIRBuilders::Lowering)
  target_link_libraries(mlir-builder-opt PRIVATE MLIRBuilders::Lowering)
  target_compile_definitions(mlir-builder-opt PRIVATE MLIR_BUILDERS_HAVE_LOWERING)
endif()

# Two source files of about the same weight, one for each of two cores.
target_mlir_rebuilders(mlir-builder-opt MLIRBuildersSPIRV MLIRBuildersBuiltin MLIRBuildersFunc)
target_mlir_rebuilders(mlir-builder-opt MLIRBuildersLinalg MLIRBuildersArith MLIRBuildersGPU
  MLIRBuildersMemRef MLIRBuildersSCF MLIRBuildersTensor MLIRBuildersVector)
if(PROJECT_IS_TOP_LEVEL)
  mlir_builders_configure_target(MLIRBuildersEmitCode)
endif()

# The other dialects, in source files whose members share most of their headers.
if(MLIR_BUILDERS_REBUILD_ALL OR MLIR_BUILDERS_FULL)
  target_link_libraries(mlir-builder-opt PRIVATE MLIRBuilders::Builders)
  set(rest ${MLIR_BUILDERS_ALL_TARGETS})
  list(JOIN MLIR_BUILDERS_CORE_DIALECTS "|" core)
  list(FILTER rest EXCLUDE REGEX "^MLIRBuilders(${core})$")
  foreach(family "Transform" "LLVM|NVVM|XeVM|VCIX|Open" "ROCDL|AM|Arm|X86|NVGPU|XeGPU")
    set(members ${rest})
    list(FILTER members INCLUDE REGEX "^MLIRBuilders(${family})")
    list(REMOVE_ITEM rest ${members})
    target_mlir_rebuilders(mlir-builder-opt ${members})
  endforeach()
  target_mlir_rebuilders(mlir-builder-opt ${rest})
endif()
