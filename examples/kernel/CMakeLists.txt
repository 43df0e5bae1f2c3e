add_executable(matmul-kernel Device.cpp Matmul.cpp main.cpp)
mlir_builders_configure_target(matmul-kernel)
target_link_libraries(matmul-kernel PRIVATE
  MLIRBuilders::Core MLIRBuilders::Runtime MLIRBuilders::Lowering)

if(MLIR_BUILDERS_HAVE_VULKAN)
  target_link_libraries(matmul-kernel PRIVATE MLIRBuilders::Vulkan)
  target_compile_definitions(matmul-kernel PRIVATE
    MLIR_BUILDER_RUN="$<TARGET_FILE:mlir-builder-run>")
  add_dependencies(matmul-kernel mlir-builder-run)
endif()
