// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// vector.contract between transfers, in a K loop: on the matrix units where it
// has a tile's shape, and element by element where it hasn't.

// clang-format off
// RUN: rm -rf %t && %build-cxx %s -o %t.exe
// RUN: %t.exe %t/wmma %wmma_profile | FileCheck %s
// RUN: %kernels lower-to-ptx %t/wmma
// RUN: cat %t/wmma/sm_80/*.ptx | FileCheck %s --check-prefix=PTX
// RUN-IF ptxas: %kernels assemble %t/wmma
// RUN-IF simulator: %kernels run-ptx %t/wmma simulator
// RUN-IF cuda-device: %kernels run-ptx %t/wmma 0

// RUN-IF vulkan-run: %t.exe %t/device %vulkan_profile > /dev/null
// RUN-IF vulkan-run: %kernels lower-to-spirv %t/device %vulkan_profile
// RUN-IF vulkan-run: spirv-dis %t/device/spirv/a_float.spv | grep OpCooperativeMatrixMulAddKHR
// RUN-IF vulkan-run: %kernels run-spirv %t/device

// CHECK-LABEL: gpu.func @a_float(
// CHECK:       %[[START:.*]] = vector.transfer_read %arg2
// CHECK:       %[[TOTAL:.*]] = scf.for {{.*}} iter_args(%[[SUM:.*]] = %[[START]]) -> (vector<16x16xf32>)
// CHECK:         %[[LEFT:.*]] = vector.transfer_read %arg0{{.*}} {in_bounds = [true, true]} : memref<16x48xf16>, vector<16x16xf16>
// CHECK:         %[[RIGHT:.*]] = vector.transfer_read %arg1{{.*}} {in_bounds = [true, true]} : memref<16x48xf16>, vector<16x16xf16>
// CHECK:         vector.contract {{.*}} %[[LEFT]], %[[RIGHT]], %[[SUM]] : vector<16x16xf16>, vector<16x16xf16> into vector<16x16xf32>
// CHECK:       vector.transfer_write %[[TOTAL]], %arg3

// PTX-LABEL: .entry a_float(
// PTX:       wmma.load.b.sync.aligned.col
// PTX:       wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32
// PTX-LABEL: .entry b_signed(
// PTX:       wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32
// PTX-LABEL: .entry c_ragged_float(
// PTX-NOT:   wmma
// clang-format on

#include "Inputs/KernelTest.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/Vector.h"

using namespace mlir;
using namespace kernels;
using Test = KernelTest<scf::SCFDialect, vector::VectorDialect>;

static Value read(OpBuilder &b, Location loc, Value memory, Value row,
                  Value column, ArrayRef<int64_t> shape) {
  auto type = cast<MemRefType>(memory.getType());
  return make<vector::TransferReadOp>(b, loc)
      .base(memory)
      .indices({row, column})
      .padding(makeZero(b, loc, type.getElementType()))
      .inBounds({true, type.getDimSize(1) % shape[1] == 0})
      .vector(VectorType::get(shape, type.getElementType()))
      .build();
}

/// B is stored transposed, which only the contraction's maps say.
static void addContraction(Test &test, const std::string &name,
                           const Tile &tile, int64_t k) {
  Array left = makeRandom(tile.a, {tile.m, k}),
        right = makeRandom(tile.b, {k, tile.n}),
        start = makeRandom(tile.c, {tile.m, tile.n});
  auto map = [&](unsigned row, unsigned column) {
    return AffineMap::getMultiDimMapWithTargets(3, {row, column},
                                                test.getContext());
  };

  auto body = [&](OpBuilder &b, Location loc, ValueRange buffers) {
    Value zero = makeIndex(b, loc, 0);
    auto step = [&](OpBuilder &b, Location loc, ValueRange args) {
      using vector::IteratorType;
      Value lhs = read(b, loc, buffers[0], zero, args[0], {tile.m, tile.k});
      Value rhs = read(b, loc, buffers[1], zero, args[0], {tile.n, tile.k});
      Value sum =
          make<vector::ContractionOp>(b, loc)
              .lhs(lhs)
              .rhs(rhs)
              .acc(args[1])
              .indexingMaps({map(0, 2), map(1, 2), map(0, 1)})
              .iteratorTypes({IteratorType::parallel, IteratorType::parallel,
                              IteratorType::reduction})
              .build();
      make<scf::YieldOp>(b, loc).results({sum}).build();
    };
    auto loop =
        make<scf::ForOp>(b, loc)
            .lowerBound(zero)
            .upperBound(makeIndex(b, loc, k))
            .step(makeIndex(b, loc, tile.k))
            .initArgs({read(b, loc, buffers[2], zero, zero, start.shape)})
            .region(step)
            .build();
    make<vector::TransferWriteOp>(b, loc)
        .valueToStore(loop.getResult(0))
        .base(buffers[3])
        .indices({zero, zero})
        .inBounds({true, true})
        .build();
  };
  test.addKernel(name, {left, transpose(right), start},
                 multiplyAdd(left, right, start), /*grid=*/{1}, body);
}

int main(int argc, char **argv) {
  Test test(argc, argv);
  OpBuilder &b = test.getBuilder();
  Type f16 = b.getF16Type(), f32 = b.getF32Type();
  Type si8 = b.getIntegerType(8, true), si32 = b.getIntegerType(32, true);
  Tile floats = test.getDevice().getTile(f16, f32);
  Tile bytes = test.getDevice().getTile(si8, si32);
  addContraction(test, "a_float", floats, 3 * floats.k);
  addContraction(test, "b_signed", bytes, 3 * bytes.k);
  // The last step of K reads past the end, and gets padding.
  addContraction(test, "c_ragged_float", {6, 5, 4, f32, f32, f32, false}, 10);
  addContraction(test, "d_ragged_signed", {3, 5, 4, si8, si8, si32, false}, 10);
  return test.finish();
}
