// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Functions that Expressions.def calls on both the device and the host.

#ifndef MLIR_BUILDERS_TEST_SIMULATOR_FUNCTIONS_H
#define MLIR_BUILDERS_TEST_SIMULATOR_FUNCTIONS_H

#include <cstdint>

#ifdef __CUDACC__
#define ON_BOTH __device__ __noinline__
#else
#define ON_BOTH inline
#endif

/// Uses local memory and a loop whose length differs between threads.
ON_BOTH uint32_t lookUp(uint32_t a, uint32_t b, uint32_t c) {
  uint32_t table[16] = {};
  for (uint32_t i = 0; i < c % 23; ++i)
    table[(a + i * b) % 16] += i;
  return table[b % 16];
}

ON_BOTH uint32_t fibonacci(uint32_t n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

#endif // MLIR_BUILDERS_TEST_SIMULATOR_FUNCTIONS_H
