# The benchmark of creating ops. scripts/bench.sh builds it once for each
# compiler, and runs it with the measurements of compiling and generating.

find_package(benchmark QUIET)
if(NOT benchmark_FOUND OR NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(STATUS "mlir-builders: the benchmarks are off; they need Google Benchmark and MLIR 22")
  return()
endif()

function(add_benchmark name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  mlir_builders_configure_target(${name})
  target_link_libraries(${name} PRIVATE MLIRBuilders::Core ${MLIR_BUILDERS_MLIR_LIBS})
endfunction()

add_benchmark(create-benchmark Cases.cpp main.cpp)
target_link_libraries(create-benchmark PRIVATE benchmark::benchmark)
add_benchmark(create-benchmark-runtime Cases.cpp main.cpp)
target_link_libraries(create-benchmark-runtime PRIVATE benchmark::benchmark MLIRBuilders::Runtime)
add_benchmark(scaling-benchmark Scaling.cpp)
target_link_libraries(scaling-benchmark PRIVATE MLIRBuilders::Runtime)
