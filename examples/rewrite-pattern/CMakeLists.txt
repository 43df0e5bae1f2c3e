add_executable(rewrite-pattern main.cpp)
mlir_builders_configure_target(rewrite-pattern)
target_link_libraries(rewrite-pattern PRIVATE
  MLIRBuilders::Core MLIRBuilders::Runtime ${MLIR_BUILDERS_MLIR_LIBS})
