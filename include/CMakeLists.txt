# The hand-written headers that every generated one rests on.

add_library(MLIRBuildersSupport INTERFACE)
add_library(MLIRBuilders::Support ALIAS MLIRBuildersSupport)
target_include_directories(MLIRBuildersSupport INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
  "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
target_link_libraries(MLIRBuildersSupport INTERFACE MLIRBuildersMLIRHeaders)
_mlir_builders_wait_for_mlir_headers(MLIRBuildersSupport)

_mlir_builders_add_runtime("${CMAKE_CURRENT_SOURCE_DIR}")
if(PROJECT_IS_TOP_LEVEL)
  mlir_builders_configure_target(MLIRBuildersRuntimeObject)
endif()
