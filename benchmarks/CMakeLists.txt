# The benchmark of creating ops. scripts/bench.sh builds it once for each
# compiler, and runs it with the measurements of compiling and generating.

find_package(benchmark QUIET)
if(NOT benchmark_FOUND OR NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(STATUS "mlir-builders: the benchmarks are off; they need Google Benchmark and MLIR 22")
  return()
endif()

add_executable(create-benchmark EXCLUDE_FROM_ALL Cases.cpp main.cpp)
mlir_builders_configure_target(create-benchmark)
target_link_libraries(create-benchmark PRIVATE
  MLIRBuildersArith MLIRBuildersGPU MLIRBuildersLinalg MLIRBuildersMemRef MLIRBuildersSCF
  MLIRBuildersSPIRV MLIRBuildersTensor MLIRBuildersVector
  benchmark::benchmark ${MLIR_BUILDERS_MLIR_LIBS})
