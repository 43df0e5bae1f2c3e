add_library(KernelTestSupport STATIC Inputs/KernelData.cpp)
mlir_builders_configure_target(KernelTestSupport)
target_link_libraries(KernelTestSupport PRIVATE ${MLIR_BUILDERS_MLIR_LIBS})
target_link_libraries(test-harness PRIVATE KernelTestSupport)

add_dependencies(test-depends matmul-kernel)
