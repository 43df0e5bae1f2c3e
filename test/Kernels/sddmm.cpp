// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// gpu.sddmm with its handles and buffer, async or not, lowered to calls of
// MLIR's CUDA runtime. MLIR alone would silently leave the second form as it
// is.

// clang-format off
// RUN: rm -rf %t && %build-cxx %s -o %t.exe
// RUN: %t.exe > %t.mlir && FileCheck %s < %t.mlir
// RUN: mlir-builder-opt %t.mlir --lower-to-llvm=output-dir=%t -o /dev/null
// RUN: FileCheck %s --check-prefix=LLVM -DNAME=async -DMODES='i32 0, i32 1' < %t/host.ll
// RUN: FileCheck %s --check-prefix=LLVM -DNAME=sync -DMODES='i32 2, i32 0' < %t/host.ll

// CHECK-LABEL: func @async(
// CHECK:       %[[A:.*]], %{{.*}} = gpu.create_dn_tensor async [%{{.*}}] %arg0
// CHECK:       %[[B:.*]], %{{.*}} = gpu.create_dn_tensor async [%{{.*}}] %arg1
// CHECK:       %[[C:.*]], %{{.*}} = gpu.create_csr async
// CHECK:       %[[SIZE:.*]], %{{.*}} = gpu.sddmm_buffer_size async [%{{.*}}] %[[A]], %[[B]]{{\{ ?}}TRANSPOSE}, %[[C]] into f64
// CHECK:       %[[BUFFER:.*]], %[[READY:.*]] = gpu.alloc async [%{{.*}}] (%[[SIZE]])
// CHECK:       gpu.sddmm async [%[[READY]]] %[[A]], %[[B]]{{\{ ?}}TRANSPOSE}, %[[C]], %[[BUFFER]] : memref<?xi8> into f64
// CHECK-LABEL: func @sync(
// CHECK-NOT:   async
// CHECK:       gpu.sddmm %{{.*}}{{\{ ?}}CONJUGATE_TRANSPOSE}, %{{.*}}, %{{.*}}, %{{.*}} : memref<?xi8> into f64

// The handles are told apart by their sizes. 1 is CUDA_R_64F.
// LLVM:     define void @[[NAME]](
// LLVM:     %[[#STREAM:]] = call ptr @mgpuStreamCreate()
// LLVM:     %[[#A:]] = call ptr @mgpuCreateDnMat(i64 7, i64 7, ptr %{{[0-9]+}}, i32 1, ptr %[[#STREAM]])
// LLVM:     %[[#B:]] = call ptr @mgpuCreateDnMat(i64 [[#]], i64 [[#]], ptr %{{[0-9]+}}, i32 1, ptr %[[#STREAM]])
// LLVM:     %[[#C:]] = call ptr @mgpuCreateCsr(i64 7, i64 5, i64 9,
// LLVM:     %[[#SIZE:]] = call i64 @mgpuSDDMMBufferSize([[MODES]], ptr %[[#A]], ptr %[[#B]], ptr %[[#C]], i32 1, ptr %[[#STREAM]])
// LLVM:     getelementptr i8, ptr null, i64 %[[#SIZE]]
// LLVM:     %[[#MEMORY:]] = call ptr @mgpuMemAlloc(
// LLVM:     insertvalue {{.*}} poison, ptr %[[#MEMORY]], 0
// LLVM:     %[[#DESCRIPTOR:]] = insertvalue {{.*}}, i64 1, 4, 0
// LLVM:     %[[#BUFFER:]] = extractvalue {{.*}} %[[#DESCRIPTOR]], 0
// LLVM:     call void @mgpuSDDMM([[MODES]], ptr %[[#A]], ptr %[[#B]], ptr %[[#C]], i32 1, ptr %[[#BUFFER]], ptr %[[#STREAM]])
// LLVM:     call void @mgpuDestroySpMat(ptr %[[#C]], ptr %[[#STREAM]])
// LLVM:     call void @mgpuStreamSynchronize(ptr %[[#STREAM]])
// LLVM:     ret void
// clang-format on

#include "Inputs/KernelTest.h"

using namespace mlir;
using namespace kernels;
using gpu::TransposeMode;

namespace {
/// Builds GPU ops one after another, passing a token along if it has one.
struct Stream {
  template <typename Builder>
  auto enqueue(Builder builder) {
    if (token)
      builder.asyncDependencies({token}).asyncToken(true);
    auto op = builder.build();
    token = op.getAsyncToken();
    return op;
  }

  Value token;
};
} // namespace

/// Samples the 7x5 product of A and B at the 9 entries that C has.
static void buildSDDMM(OpBuilder &b, Location loc, ValueRange memory,
                       bool isAsync, TransposeMode modeA, TransposeMode modeB) {
  Stream stream;
  if (isAsync)
    stream.token =
        make<gpu::WaitOp>(b, loc).asyncToken(true).build().getAsyncToken();
  auto wrap = [&](Value matrix) -> Value {
    ArrayRef<int64_t> shape = cast<MemRefType>(matrix.getType()).getShape();
    Value rows = makeIndex(b, loc, shape[0]);
    Value columns = makeIndex(b, loc, shape[1]);
    return stream
        .enqueue(make<gpu::CreateDnTensorOp>(b, loc).memref(matrix).dims(
            {rows, columns}))
        .getDnTensor();
  };
  Value left = wrap(memory[0]), right = wrap(memory[1]);
  Value sparse = stream
                     .enqueue(make<gpu::CreateCsrOp>(b, loc)
                                  .rows(makeIndex(b, loc, 7))
                                  .cols(makeIndex(b, loc, 5))
                                  .nnz(makeIndex(b, loc, 9))
                                  .rowPos(memory[2])
                                  .colIdxs(memory[3])
                                  .values(memory[4]))
                     .getSpmat();

  Value size = stream
                   .enqueue(make<gpu::SDDMMBufferSizeOp>(b, loc)
                                .dnmatA(left)
                                .dnmatB(right)
                                .spmatC(sparse)
                                .modeA(modeA)
                                .modeB(modeB)
                                .computeType(b.getF64Type()))
                   .getBufferSz();
  Value buffer =
      stream
          .enqueue(make<gpu::AllocOp>(b, loc).dynamicSizes({size}).memref(
              MemRefType::get({ShapedType::kDynamic}, b.getI8Type())))
          .getMemref();
  // Set in another order than the operands have.
  stream.enqueue(make<gpu::SDDMMOp>(b, loc)
                     .buffer(buffer)
                     .computeType(b.getF64Type())
                     .spmatC(sparse)
                     .modeB(modeB)
                     .dnmatB(right)
                     .modeA(modeA)
                     .dnmatA(left));

  stream.enqueue(make<gpu::DeallocOp>(b, loc).memref(buffer));
  stream.enqueue(make<gpu::DestroySpMatOp>(b, loc).spmat(sparse));
  for (Value dense : {left, right})
    stream.enqueue(make<gpu::DestroyDnTensorOp>(b, loc).dnTensor(dense));
  if (isAsync)
    make<gpu::WaitOp>(b, loc).asyncDependencies({stream.token}).build();
  make<func::ReturnOp>(b, loc).build();
}

int main() {
  builders::TestModule<arith::ArithDialect, func::FuncDialect, gpu::GPUDialect>
      test;
  OpBuilder &b = test.getBuilder();
  Type f64 = b.getF64Type(), i32 = b.getI32Type();
  auto add = [&](StringRef name, ArrayRef<int64_t> shapeOfB,
                 TransposeMode modeA, TransposeMode modeB) {
    make<func::FuncOp>(b, test.getLoc())
        .symName(name)
        .functionType(b.getFunctionType(
            {MemRefType::get({7, 7}, f64), MemRefType::get(shapeOfB, f64),
             MemRefType::get({8}, i32), MemRefType::get({9}, i32),
             MemRefType::get({9}, f64)},
            {}))
        .body([&](OpBuilder &b, Location loc, ValueRange memory) {
          buildSDDMM(b, loc, memory, name == "async", modeA, modeB);
        })
        .build();
  };
  add("async", {5, 7}, TransposeMode::NON_TRANSPOSE, TransposeMode::TRANSPOSE);
  add("sync", {7, 5}, TransposeMode::CONJUGATE_TRANSPOSE,
      TransposeMode::NON_TRANSPOSE);
  return test.verifyAndPrint();
}
