// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// D = A * B + C in gpu.subgroup_mma ops, on every tile of the device: plain,
// with A stored transposed, and with B.

// clang-format off
// RUN: rm -rf %t && %build-cxx %s -o %t.exe
// RUN: %t.exe %t/wmma %wmma_profile | FileCheck %s
// RUN: %kernels lower-to-ptx %t/wmma
// RUN: cat %t/wmma/sm_80/*_16x16x16_f16_f16_f32.ptx %t/wmma/sm_90/plain_16x16x16_si8_si8_si32.ptx | FileCheck %s --check-prefix=PTX
// RUN-IF ptxas: %kernels assemble %t/wmma
// RUN-IF simulator: %kernels run-ptx %t/wmma simulator
// RUN-IF cuda-device: %kernels run-ptx %t/wmma 0

// RUN-IF vulkan-run: %t.exe %t/device %vulkan_profile > /dev/null
// RUN-IF vulkan-run: %kernels lower-to-spirv %t/device %vulkan_profile
// RUN-IF vulkan-run: %kernels run-spirv %t/device

// Trap: a transposed load that the compute op isn't told of would assemble.
// RUN: %t.exe %t/layouts %wmma_profile no-flag > /dev/null
// RUN: not %kernels lower-to-ptx %t/layouts 2>&1 | FileCheck %s --check-prefix=LAYOUTS

// All four of lavapipe's rows run.
// RUN-IF lavapipe: %t.exe %t/rows %vulkan_profile > /dev/null
// RUN-IF lavapipe: ls %t/rows/plain_*.run | count 4

// Trap: lavapipe lacks 16x16x16, though it computes it. The lowering refuses;
// and if a false profile gets it past that, the validation layer does.
// RUN-IF lavapipe: sed 's/ubgroupSize": 32/ubgroupSize": 8/' %wmma_profile > %t/false.json
// RUN-IF lavapipe: %t.exe %t/tile %t/false.json > /dev/null
// RUN-IF lavapipe: not %kernels lower-to-spirv %t/tile %vulkan_profile 2>&1 | FileCheck %s --check-prefix=TILE
// RUN-IF lavapipe: %kernels lower-to-spirv %t/tile %t/false.json
// RUN-IF lavapipe: not %kernels run-spirv %t/tile plain_16x16x16_f16_f16_f32 2>&1 | FileCheck %s --check-prefix=LAYER
// LAYER: validation: {{.*}}CooperativeMatrix

// Trap: without the flags that the lowering adds, signed bytes multiply as
// unsigned ones, and spirv-val is content.
// RUN-IF lavapipe: %kernels lower-to-spirv %t/rows %vulkan_profile
// RUN-IF lavapipe: spirv-dis %t/rows/spirv/plain_8x8x8_si8_si8_si32.spv -o %t/rows/signed.txt
// RUN-IF lavapipe: FileCheck %s --check-prefix=SPIRV < %t/rows/signed.txt
// RUN-IF lavapipe: sed 's/MatrixASigned.*//' %t/rows/signed.txt | spirv-as --target-env vulkan1.3 - -o %t/rows/spirv/plain_8x8x8_si8_si8_si32.spv
// RUN-IF lavapipe: spirv-val --target-env vulkan1.3 %t/rows/spirv/plain_8x8x8_si8_si8_si32.spv
// RUN-IF lavapipe: not %kernels run-spirv %t/rows plain_8x8x8_si8_si8_si32 2>&1 | FileCheck %s --check-prefix=UNSIGNED
// SPIRV: OpMemoryModel Logical Vulkan
// SPIRV: OpCooperativeMatrixMulAddKHR {{.*}} MatrixASigned{{.*}}|MatrixBSigned{{.*}}|MatrixCSigned{{.*}}|MatrixResultSigned
// UNSIGNED: error: argument 3: {{[0-9]+}} of 512 si32 values differ

// CHECK-LABEL: gpu.func @plain_16x16x16_f16_f16_f32(
// CHECK-SAME:    %[[A:.*]]: memref<32x48xf16>, %[[B:.*]]: memref<48x64xf16>, %[[C:.*]]: memref<32x64xf32>, %[[D:.*]]: memref<32x64xf32>) kernel
// CHECK:       %[[START:.*]] = gpu.subgroup_mma_load_matrix %[[C]][%[[ROW:.*]], %[[COLUMN:.*]]] {leadDimension = 64 : index}
// CHECK:       %[[TOTAL:.*]] = scf.for %[[K:.*]] = {{.*}} iter_args(%[[SUM:.*]] = %[[START]]) -> (!gpu.mma_matrix<16x16xf32, "COp">)
// CHECK-NEXT:    %[[LEFT:.*]] = gpu.subgroup_mma_load_matrix %[[A]][%[[ROW]], %[[K]]] {leadDimension = 48 : index}
// CHECK-NEXT:    %[[RIGHT:.*]] = gpu.subgroup_mma_load_matrix %[[B]][%[[K]], %[[COLUMN]]] {leadDimension = 64 : index}
// CHECK-NEXT:    %[[NEXT:.*]] = gpu.subgroup_mma_compute %[[LEFT]], %[[RIGHT]], %[[SUM]] :
// CHECK-NEXT:    scf.yield %[[NEXT]]
// CHECK:       gpu.subgroup_mma_store_matrix %[[TOTAL]], %[[D]][%[[ROW]], %[[COLUMN]]] {leadDimension = 64 : index}
// CHECK-LABEL: gpu.func @ta_16x16x16_f16_f16_f32(
// CHECK:         {leadDimension = 32 : index, transpose} : memref<48x32xf16>
// CHECK:         gpu.subgroup_mma_compute {{.*}} {a_transpose}
// CHECK-LABEL: gpu.func @tb_16x16x16_f16_f16_f32(
// CHECK:         {leadDimension = 48 : index, transpose} : memref<64x48xf16>
// CHECK:         gpu.subgroup_mma_compute {{.*}} {b_transpose}

// PTX-LABEL: .entry plain_16x16x16_f16_f16_f32(
// PTX:       wmma.mma.sync.aligned.row.row.m16n16k16.f32.f32
// PTX-LABEL: .entry ta_16x16x16_f16_f16_f32(
// PTX:       wmma.load.a.sync.aligned.col.m16n16k16
// PTX:       wmma.mma.sync.aligned.col.row.m16n16k16.f32.f32
// PTX-LABEL: .entry tb_16x16x16_f16_f16_f32(
// PTX:       wmma.load.b.sync.aligned.col.m16n16k16
// PTX:       wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32
// PTX:       .target sm_90
// PTX:       wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32

// LAYOUTS: mma-matmul.cpp:[[#]]:0: error: 'gpu.subgroup_mma_compute' op lacks 'b_transpose', but its B is loaded with 'transpose'
// TILE: mma-matmul.cpp:[[#]]:0: error: 'gpu.subgroup_mma_compute' op needs the tile 16x16x16 f16 * f16 + f16, but llvmpipe {{.*}} offers 8x8x8 f16 * f16 + f16;
// clang-format on

#include "Inputs/KernelTest.h"
#include "mlir-builders/SCF.h"

using namespace mlir;
using namespace kernels;
using Test = KernelTest<scf::SCFDialect>;

static Value load(OpBuilder &b, Location loc, Value memory, Value row,
                  Value column, gpu::MMAMatrixType type, bool transposed) {
  return make<gpu::SubgroupMmaLoadMatrixOp>(b, loc)
      .srcMemref(memory)
      .indices({transposed ? column : row, transposed ? row : column})
      .leadDimension(cast<MemRefType>(memory.getType()).getDimSize(1))
      .transpose(transposed)
      .res(type)
      .build();
}

static Value getBlockOffset(OpBuilder &b, Location loc,
                            gpu::Dimension dimension, int64_t extent) {
  Value block = make<gpu::BlockIdOp>(b, loc).dimension(dimension).build();
  Value scale = makeIndex(b, loc, extent);
  return make<arith::MulIOp>(b, loc).lhs(block).rhs(scale).build();
}

static void addMatmul(Test &test, const std::string &prefix, const Tile &tile,
                      bool transposeA, bool transposeB) {
  // wmma needs 32-byte alignment, so its oblong tiles can't lie side by side
  // along their short edge.
  int64_t rows = transposeA && tile.n == 4 * tile.m ? 1 : 2;
  int64_t columns = !transposeB && tile.m == 4 * tile.n ? 1 : 4;
  int64_t m = rows * tile.m, n = columns * tile.n, k = 3 * tile.k;
  Array left = makeRandom(tile.a, {m, k}), right = makeRandom(tile.b, {k, n}),
        start = makeRandom(tile.c, {m, n});
  auto aType = gpu::MMAMatrixType::get({tile.m, tile.k}, tile.a, "AOp");
  auto bType = gpu::MMAMatrixType::get({tile.k, tile.n}, tile.b, "BOp");
  auto cType =
      gpu::MMAMatrixType::get({tile.m, tile.n}, start.getStoredType(), "COp");

  auto body = [&](OpBuilder &b, Location loc, ValueRange buffers) {
    Value row = getBlockOffset(b, loc, gpu::Dimension::y, tile.m);
    Value column = getBlockOffset(b, loc, gpu::Dimension::x, tile.n);
    auto step = [&](OpBuilder &b, Location loc, ValueRange args) {
      Value lhs = load(b, loc, buffers[0], row, args[0], aType, transposeA);
      Value rhs = load(b, loc, buffers[1], args[0], column, bType, transposeB);
      Value sum = make<gpu::SubgroupMmaComputeOp>(b, test.getLoc())
                      .opA(lhs)
                      .opB(rhs)
                      .opC(args[1])
                      .aTranspose(transposeA)
                      .bTranspose(transposeB && !test.hasFault("no-flag"))
                      .build();
      make<scf::YieldOp>(b, loc).results({sum}).build();
    };
    auto loop =
        make<scf::ForOp>(b, loc)
            .lowerBound(makeIndex(b, loc, 0))
            .upperBound(makeIndex(b, loc, k))
            .step(makeIndex(b, loc, tile.k))
            .initArgs({load(b, loc, buffers[2], row, column, cType, false)})
            .region(step)
            .build();
    make<gpu::SubgroupMmaStoreMatrixOp>(b, loc)
        .src(loop.getResult(0))
        .dstMemref(buffers[3])
        .indices({row, column})
        .leadDimension(n)
        .build();
  };
  test.addKernel(prefix + tile.getName(),
                 {transposeA ? transpose(left) : left,
                  transposeB ? transpose(right) : right, start},
                 multiplyAdd(left, right, start), /*grid=*/{columns, rows},
                 body);
}

int main(int argc, char **argv) {
  Test test(argc, argv);
  for (const Tile &tile : test.getDevice().tiles) {
    // Only SPIR-V's own op can saturate, or mix the types of A and B.
    if (tile.saturates || tile.a != tile.b)
      continue;
    addMatmul(test, "plain_", tile, false, false);
    addMatmul(test, "ta_", tile, true, false);
    addMatmul(test, "tb_", tile, false, true);
  }
  return test.finish();
}
