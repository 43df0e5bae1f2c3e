// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Sums of rows in gpu.warp_execute_on_lane_0, a warp for each row.

// clang-format off
// RUN: rm -rf %t && %build-cxx %s -o %t.exe
// RUN: %t.exe %t/wmma %wmma_profile | FileCheck %s
// RUN: %kernels lower-to-ptx %t/wmma
// RUN: cat %t/wmma/sm_80/even.ptx %t/wmma/sm_80/odd.ptx | FileCheck %s --check-prefix=PTX
// RUN-IF ptxas: %kernels assemble %t/wmma
// RUN-IF simulator: %kernels run-ptx %t/wmma simulator
// RUN-IF cuda-device: %kernels run-ptx %t/wmma 0

// RUN-IF vulkan-run: %t.exe %t/device %vulkan_profile > /dev/null
// RUN-IF vulkan-run: %kernels lower-to-spirv %t/device %vulkan_profile
// RUN-IF vulkan-run: %kernels run-spirv %t/device

// Trap: a warp of 32 on subgroups of 8 is valid SPIR-V. The lowering refuses;
// and if a false profile gets it past that, the runner does.
// RUN-IF lavapipe: %t.exe %t/wide %wmma_profile > /dev/null
// RUN-IF lavapipe: not %kernels lower-to-spirv %t/wide %vulkan_profile 2>&1 | FileCheck %s --check-prefix=WIDE
// RUN-IF lavapipe: %kernels lower-to-spirv %t/wide %wmma_profile
// RUN-IF lavapipe: not %kernels run-spirv %t/wide even 2>&1 | FileCheck %s --check-prefix=WRONG
// WIDE: warp-reduction.cpp:[[#]]:0: error: 'gpu.warp_execute_on_lane_0' op has a warp size of 32, but a subgroup of llvmpipe {{.*}} has 8 lanes; use 8
// WRONG: error: kernel 'even' is made for subgroups of 32

// CHECK-LABEL: gpu.func @even(
// CHECK:       %[[LANE:.*]] = gpu.lane_id
// CHECK:       %[[TOTAL:.*]] = gpu.warp_execute_on_lane_0(%[[LANE]])[32] -> (f32) {
// CHECK-NEXT:    %[[ROW:.*]] = vector.transfer_read {{.*}} : memref<3x192xf32>, vector<192xf32>
// CHECK-NEXT:    %[[SUM:.*]] = vector.reduction <add>, %[[ROW]]
// CHECK-NEXT:    gpu.yield %[[SUM]]
// CHECK:       memref.store %[[TOTAL]], %{{.*}}[%{{.*}}, %[[LANE]]]

// PTX-LABEL:   .entry even(
// PTX-COUNT-5: shfl.sync.bfly
// PTX-NOT:     shfl
// PTX-LABEL:   .entry odd(
// PTX-NOT:     shfl.sync.bfly
// PTX:         shfl.sync.idx
// clang-format on

#include "Inputs/KernelTest.h"
#include "mlir-builders/MemRef.h"
#include "mlir-builders/Vector.h"

using namespace mlir;
using namespace kernels;
using Test = KernelTest<memref::MemRefDialect, vector::VectorDialect>;

/// Every lane stores the sum, which shows that every lane has it.
static void addSums(Test &test, const std::string &name, int64_t length) {
  constexpr int64_t rows = 3;
  int64_t lanes = test.getDevice().subgroupSize;
  Type f32 = test.getBuilder().getF32Type();
  Array input = makeDistinct(f32, {rows, length}), sums(f32, {rows, lanes});
  for (int64_t row = 0; row < rows; ++row)
    for (int64_t lane = 0; lane < lanes; ++lane)
      for (int64_t i = 0; i < length; ++i)
        sums.at({row, lane}) += input.at({row, i});

  auto body = [&](OpBuilder &b, Location loc, ValueRange buffers) {
    Value row =
        make<gpu::BlockIdOp>(b, loc).dimension(gpu::Dimension::x).build();
    Value lane = make<gpu::LaneIdOp>(b, loc).build();
    Value first = makeIndex(b, loc, 0), padding = makeZero(b, loc, f32);
    auto warp = make<gpu::WarpExecuteOnLane0Op>(b, test.getLoc())
                    .laneid(lane)
                    .warpSize(lanes)
                    .results({f32})
                    .warpRegion([&](OpBuilder &b, Location loc, ValueRange) {
                      Value values = make<vector::TransferReadOp>(b, loc)
                                         .base(buffers[0])
                                         .indices({row, first})
                                         .padding(padding)
                                         .inBounds({true})
                                         .vector(VectorType::get({length}, f32))
                                         .build();
                      Value sum = make<vector::ReductionOp>(b, loc)
                                      .kind(vector::CombiningKind::ADD)
                                      .vector(values)
                                      .build();
                      make<gpu::YieldOp>(b, loc).values({sum}).build();
                    })
                    .build();
    make<memref::StoreOp>(b, loc)
        .value(warp.getResult(0))
        .memref(buffers[1])
        .indices({row, lane})
        .build();
  };
  test.addKernel(name, input, sums, /*grid=*/{rows}, body);
}

int main(int argc, char **argv) {
  Test test(argc, argv);
  addSums(test, "even", 6 * test.getDevice().subgroupSize);
  // These can't be shared out, so lane 0 adds them alone.
  addSums(test, "odd", 13);
  return test.finish();
}
