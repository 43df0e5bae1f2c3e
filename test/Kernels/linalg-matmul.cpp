// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// linalg.matmul on tensors, which the lowering tiles down to MMA ops.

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
// RUN-IF vulkan-run: %kernels run-spirv %t/device

// On lavapipe, only the matmul that no tile fits does without one.
// RUN-IF lavapipe: %t.exe %t/tiles %vulkan_profile > /dev/null
// RUN-IF lavapipe: %kernels lower-to-spirv %t/tiles %vulkan_profile 2>&1 | grep "remark:" | count 1
// RUN-IF lavapipe: spirv-dis %t/tiles/spirv/a_float_kernels.spv | grep OpCooperativeMatrixMulAddKHR

// CHECK-LABEL: func @a_float(
// CHECK:       linalg.matmul ins(%arg0, %arg1 : tensor<32x96xf16>, tensor<96x64xf16>) outs(%arg2 : tensor<32x64xf32>) -> tensor<32x64xf32>
// CHECK-LABEL: func @d_unsigned(
// CHECK:       linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}

// PTX-LABEL: .entry a_float_1(
// PTX:       wmma.mma.sync.aligned.row.row.m16n16k16.f32.f32
// PTX-LABEL: .entry b_half_1(
// PTX:       wmma.mma.sync.aligned.row.row.m16n16k16.f16.f16
// PTX-LABEL: .entry c_signed_1(
// PTX:       wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32
// PTX-LABEL: .entry d_unsigned_1(
// PTX:       wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32
// PTX-LABEL: .entry e_transposed_1(
// PTX:       wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32
// PTX-LABEL: .entry f_no_tile_1(
// PTX-NOT:   wmma
// clang-format on

#include "Inputs/KernelTest.h"
#include "mlir-builders/Linalg.h"

using namespace mlir;
using namespace kernels;
using Test = KernelTest<linalg::LinalgDialect>;

static void addMatmul(Test &test, const std::string &name, const Tile &problem,
                      bool transposeB = false) {
  Array left = makeRandom(problem.a, {problem.m, problem.k}),
        right = makeRandom(problem.b, {problem.k, problem.n}),
        start = makeRandom(problem.c, {problem.m, problem.n});
  test.addFunction(name, {left, transposeB ? transpose(right) : right, start},
                   multiplyAdd(left, right, start),
                   [&](OpBuilder &b, Location loc, ValueRange in) {
                     auto matmul = make<linalg::MatmulOp>(b, loc)
                                       .inputs({in[0], in[1]})
                                       .outputs({in[2]});
                     if (problem.a.isUnsignedInteger())
                       matmul.cast(linalg::TypeFn::cast_unsigned);
                     if (transposeB) {
                       auto map = [&](unsigned row, unsigned column) {
                         return AffineMap::getMultiDimMapWithTargets(
                             3, {row, column}, b.getContext());
                       };
                       matmul.indexingMaps({map(0, 2), map(1, 2), map(0, 1)});
                     }
                     Value result = matmul.build().getResult(0);
                     make<func::ReturnOp>(b, loc).operands({result}).build();
                   });
}

int main(int argc, char **argv) {
  Test test(argc, argv);
  OpBuilder &b = test.getBuilder();
  Type f16 = b.getF16Type(), f32 = b.getF32Type();
  Type si8 = b.getIntegerType(8, true), si32 = b.getIntegerType(32, true);
  Type ui8 = b.getIntegerType(8, false), ui32 = b.getIntegerType(32, false);
  addMatmul(test, "a_float", {32, 64, 96, f16, f16, f32, false});
  addMatmul(test, "b_half", {32, 64, 96, f16, f16, f16, false});
  addMatmul(test, "c_signed", {32, 64, 96, si8, si8, si32, false});
  addMatmul(test, "d_unsigned", {32, 64, 96, ui8, ui8, ui32, false});
  addMatmul(test, "e_transposed", {32, 64, 96, si8, si8, si32, false},
            /*transposeB=*/true);
  addMatmul(test, "f_no_tile", {5, 7, 11, si8, si8, si32, false});
  return test.finish();
}
