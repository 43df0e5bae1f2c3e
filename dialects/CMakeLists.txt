# One target for each dialect's header, MLIRBuilders<Name>, and
# MLIRBuilders::Builders for them all.

set(MLIR_BUILDERS_CORE_DIALECTS Arith Builtin Func GPU Linalg MemRef SCF SPIRV Tensor Vector)
set(MLIR_BUILDERS_CORE_DIALECTS ${MLIR_BUILDERS_CORE_DIALECTS} PARENT_SCOPE)

add_library(MLIRBuildersBuilders INTERFACE)
add_library(MLIRBuilders::Builders ALIAS MLIRBuildersBuilders)

foreach(dialect IN LISTS MLIR_BUILDERS_CORE_DIALECTS)
  add_mlir_builders(MLIRBuilders${dialect} TD ${dialect}.td
    OUTPUT "${PROJECT_BINARY_DIR}/include/mlir-builders/${dialect}.h")
  target_link_libraries(MLIRBuildersBuilders INTERFACE $<BUILD_INTERFACE:MLIRBuilders${dialect}>)
endforeach()
target_link_libraries(MLIRBuildersBuilders INTERFACE MLIRBuildersSupport)
