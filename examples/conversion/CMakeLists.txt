add_executable(conversion-example main.cpp Positional.cpp WithBuilders.cpp)
mlir_builders_configure_target(conversion-example)
target_link_libraries(conversion-example PRIVATE
  MLIRBuilders::Builders MLIRBuilders::Runtime ${MLIR_BUILDERS_MLIR_LIBS})
# The three files include the same headers of MLIR, which take most of the time.
set_target_properties(conversion-example PROPERTIES UNITY_BUILD ON)
