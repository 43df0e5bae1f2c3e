// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The device side of cuda.test. CompareWithHost.cpp has the references.

#include "Functions.h"

#include <cassert>
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

#define KERNEL extern "C" __global__ void

#define PAIR(name, In, Out, onDevice, onHost, ulps)                            \
  KERNEL test_##name(const In *in, Out *out) {                                 \
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;                        \
    [[maybe_unused]] In a = in[3 * i], b = in[3 * i + 1], c = in[3 * i + 2];   \
    out[i] = onDevice;                                                         \
  }
#include "Expressions.def"

// The rest run on 4 blocks of 64 threads, with one input for each thread.

KERNEL scanWarps(const int *in, int *out) {
  unsigned i = blockIdx.x * 64 + threadIdx.x;
  int sum = in[i];
  for (unsigned distance = 1; distance < 16; distance *= 2) {
    int other = __shfl_up_sync(~0U, sum, distance, 16);
    if (i % 16 >= distance)
      sum += other;
  }
  out[i] = sum;
}

KERNEL shuffle(const int *in, int *out) {
  unsigned i = blockIdx.x * 64 + threadIdx.x;
  out[i] = __shfl_down_sync(~0U, in[i], 3, 8) +
           100 * __shfl_xor_sync(~0U, in[i], 5) +
           10000 * __shfl_sync(~0U, in[i], 6, 4);
}

KERNEL vote(const int *in, int *out) {
  unsigned i = blockIdx.x * 64 + threadIdx.x;
  unsigned odd = __ballot_sync(~0U, in[i] & 1);
  out[i] = in[i] & 1 ? __reduce_add_sync(odd, in[i])
                     : __popc(__match_any_sync(~odd, in[i]));
}

/// The last block to finish adds up what each block found.
KERNEL sumAll(const int *in, int *out) {
  __shared__ int parts[64];
  __shared__ bool isLast;
  static __device__ unsigned numFinished;
  static __device__ int sums[4];
  parts[threadIdx.x] = in[blockIdx.x * 64 + threadIdx.x];
  __syncthreads();
  for (unsigned half = 32; half > 0; half /= 2) {
    if (threadIdx.x < half)
      parts[threadIdx.x] += parts[threadIdx.x + half];
    __syncwarp();
  }
  if (threadIdx.x == 0) {
    sums[blockIdx.x] = parts[0];
    __threadfence();
    isLast = atomicInc(&numFinished, 4) == 3;
    __threadfence();
  }
  __syncthreads();
  if (isLast && threadIdx.x == 1) {
    out[0] = sums[0] + sums[1] + sums[2] + sums[3];
    numFinished = 0;
  }
}

KERNEL histogram(const int *in, int *out) {
  __shared__ int counts[64];
  counts[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&counts[in[blockIdx.x * 64 + threadIdx.x]], 1);
  __syncthreads();
  atomicAdd(&out[threadIdx.x], counts[threadIdx.x]);
}

/// Multiplies matrices whose elements are the inputs modulo 8, over and over.
template <int M, int N, int K, typename In, typename Sum>
__device__ void multiply(const int *in, int *out) {
  using namespace nvcuda::wmma;
  __shared__ alignas(32) In inputs[512];
  __shared__ alignas(32) Sum sums[256];
  if (blockIdx.x != 0 || threadIdx.x >= 32)
    return;
  for (unsigned i = threadIdx.x; i < 512; i += 32)
    inputs[i] = In(float(in[i % 256] % 8));
  __syncwarp();
  fragment<matrix_a, M, N, K, In, row_major> a;
  fragment<matrix_b, M, N, K, In, col_major> b;
  fragment<accumulator, M, N, K, Sum> c;
  load_matrix_sync(a, inputs, K);
  load_matrix_sync(b, inputs, K);
  fill_fragment(c, Sum(1));
  mma_sync(c, a, b, c);
  for (int i = 0; i < c.num_elements; ++i)
    c.x[i] += c.x[i];
  store_matrix_sync(sums, c, N, mem_row_major);
  __syncwarp();
  for (unsigned i = threadIdx.x; i < M * N; i += 32)
    out[i] = int(sums[i]);
}

#define MULTIPLY(name, ...)                                                    \
  KERNEL name(const int *in, int *out) { multiply<__VA_ARGS__>(in, out); }
MULTIPLY(multiplyHalves, 16, 16, 16, __half, __half)
MULTIPLY(multiplyTall, 32, 8, 16, __half, float)
MULTIPLY(multiplyWide, 8, 32, 16, __nv_bfloat16, float)
MULTIPLY(multiplyBytes, 16, 16, 16, signed char, int)
MULTIPLY(multiplyDoubles, 8, 8, 4, double, double)

KERNEL print() {
  int t = threadIdx.x;
  if (t < 2)
    printf("thread %u: %d %.2f %s %lld %c\n", t, char(t) - 1, t + 0.5F, "text",
           10000000000LL + t, 'x' + t);
  assert(threadIdx.x != 3);
}
