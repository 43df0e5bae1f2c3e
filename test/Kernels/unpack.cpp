// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// linalg.unpack with partial tiles and a permutation, alone and after a pack.

// clang-format off
// RUN: rm -rf %t && %build-cxx %s -o %t.exe
// RUN: %t.exe %t/wmma %wmma_profile | FileCheck %s
// RUN: %kernels lower-to-ptx %t/wmma
// RUN: FileCheck %s --check-prefix=PTX < %t/wmma/sm_80/unpack_kernels.ptx
// RUN-IF ptxas: %kernels assemble %t/wmma
// RUN-IF simulator: %kernels run-ptx %t/wmma simulator
// RUN-IF cuda-device: %kernels run-ptx %t/wmma 0

// RUN-IF vulkan-run: %t.exe %t/device %vulkan_profile > /dev/null
// RUN-IF vulkan-run: %kernels lower-to-spirv %t/device %vulkan_profile
// RUN-IF vulkan-run: %kernels run-spirv %t/device

// CHECK-LABEL: func @unpack(
// CHECK:       linalg.unpack %arg0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [2, 1] inner_tiles = [4, 8]
// CHECK-SAME:    tensor<3x5x2x4x8xf32> -> tensor<5x13x10xf32>
// CHECK-LABEL: func @pack_then_unpack(
// CHECK:       %[[PACKED:.*]] = linalg.pack %arg0 padding_value({{.*}}) outer_dims_perm = [2, 0, 1] inner_dims_pos = [2, 1] inner_tiles = [4, 8]
// CHECK:       %[[PLAIN:.*]] = linalg.unpack %[[PACKED]]
// CHECK:       return %[[PACKED]], %[[PLAIN]]

// PTX: .entry unpack_0(
// PTX: st.global
// PTX: .entry unpack_1(
// PTX: st.global
// clang-format on

#include "Inputs/KernelTest.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/Tensor.h"

using namespace mlir;
using namespace kernels;

static Value makeEmpty(OpBuilder &b, Location loc, const Array &like) {
  return make<tensor::EmptyOp>(b, loc)
      .mixedSizes(like.shape)
      .elementType(like.element)
      .build();
}

int main(int argc, char **argv) {
  KernelTest<linalg::LinalgDialect, tensor::TensorDialect> test(argc, argv);
  constexpr float padding = -99.5;
  Array plain = makeDistinct(test.getBuilder().getF32Type(), {5, 13, 10});
  Array packed = pack(plain, 4, 8, padding);

  auto unpack = [&](OpBuilder &b, Location loc, Value source) -> Value {
    return make<linalg::UnPackOp>(b, loc)
        .source(source)
        .dest(makeEmpty(b, loc, plain))
        .innerDimsPos({2, 1})
        .mixedInnerTiles({4, 8})
        .outerDimsPerm({2, 0, 1})
        .build()
        .getResult();
  };
  test.addFunction(
      "unpack", packed, plain, [&](OpBuilder &b, Location loc, ValueRange in) {
        make<func::ReturnOp>(b, loc).operands({unpack(b, loc, in[0])}).build();
      });

  // What lies between is a result too, so two mistakes can't cancel.
  test.addFunction("pack_then_unpack", plain, {packed, plain},
                   [&](OpBuilder &b, Location loc, ValueRange in) {
                     Value fill = make<arith::ConstantOp>(b, loc)
                                      .value(b.getF32FloatAttr(padding))
                                      .build();
                     Value tiles = make<linalg::PackOp>(b, loc)
                                       .source(in[0])
                                       .dest(makeEmpty(b, loc, packed))
                                       .paddingValue(fill)
                                       .innerDimsPos({2, 1})
                                       .mixedInnerTiles({4, 8})
                                       .outerDimsPerm({2, 0, 1})
                                       .build()
                                       .getResult();
                     make<func::ReturnOp>(b, loc)
                         .operands({tiles, unpack(b, loc, tiles)})
                         .build();
                   });
  return test.finish();
}
