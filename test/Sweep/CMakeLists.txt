function(add_sweep name)
  add_executable(${name} Inputs/Sweep.cpp)
  mlir_builders_configure_target(${name})
  target_link_libraries(${name} PRIVATE MLIRBuilders::Core ${MLIR_BUILDERS_MLIR_LIBS})
  add_dependencies(test-depends ${name})
endfunction()

add_sweep(try-build-sweep)
target_link_libraries(try-build-sweep PRIVATE MLIRBuilders::Runtime)
target_precompile_headers(try-build-sweep REUSE_FROM test-harness)

# It has only light headers, so it doesn't take the precompiled full ones.
add_executable(forms-sweep Inputs/Forms.cpp)
mlir_builders_configure_target(forms-sweep)
target_link_libraries(forms-sweep PRIVATE
  MLIRBuilders::$<IF:$<BOOL:${MLIR_BUILDERS_CORE_ONLY}>,Core,Builders> MLIRBuilders::Runtime
  ${MLIR_BUILDERS_MLIR_LIBS})
add_dependencies(test-depends forms-sweep)

# Header-only, so that the engine is instrumented too.
if(MLIR_BUILDERS_FULL)
  add_sweep(try-build-sweep-asan)
  target_compile_options(try-build-sweep-asan PRIVATE -fsanitize=address)
  target_link_options(try-build-sweep-asan PRIVATE -fsanitize=address)
endif()
