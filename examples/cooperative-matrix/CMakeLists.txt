add_executable(int8-matmul Kernel.cpp main.cpp)
mlir_builders_configure_target(int8-matmul)
target_link_libraries(int8-matmul PRIVATE
  MLIRBuilders::Builtin MLIRBuilders::SPIRV MLIRBuilders::Runtime MLIRBuilders::Vulkan
  MLIRBuilders::Lowering)

target_compile_definitions(int8-matmul PRIVATE MLIR_BUILDER_RUN="$<TARGET_FILE:mlir-builder-run>")
add_dependencies(int8-matmul mlir-builder-run)
