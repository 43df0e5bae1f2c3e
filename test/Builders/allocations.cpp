// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With up to 6 operands and no region, the op itself is the only allocation.

// REQUIRES: mlir-22-or-later, glibc
// With assertions, a stand-in is checked before hints and inference run.
// RUN: %compile-without-pch -DNDEBUG -DMLIR_BUILDERS_USE_RUNTIME -c %s -o %t.o
// RUN: %build-cxx -w %t.o -o %t && %t | FileCheck %s

#include "mlir-builders/Arith.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/MemRef.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir-builders/Vector.h"
#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;
using builders::make;

static size_t numAllocations = 0;

// These take the place of glibc's, under `operator new` and in MLIR too.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void *__libc_malloc(size_t);
extern "C" void *__libc_memalign(size_t, size_t);
extern "C" void *malloc(size_t size) noexcept {
  ++numAllocations;
  return __libc_malloc(size);
}
extern "C" void *aligned_alloc(size_t alignment, size_t size) noexcept {
  ++numAllocations;
  return __libc_memalign(alignment, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

/// The first build is not counted, since it interns attributes and types, and
/// leaves the thread the block for a builder's state.
static void count(function_ref<Operation *()> build) {
  build();
  size_t before = numAllocations;
  Operation *op = build();
  size_t made = numAllocations - before;
  llvm::outs() << op->getName() << ": " << made << "\n";
}

int main() {
  builders::TestModule<arith::ArithDialect, func::FuncDialect, gpu::GPUDialect,
                       linalg::LinalgDialect, memref::MemRefDialect,
                       vector::VectorDialect>
      test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();
  auto value = [&](StringRef type) {
    return test.makeValue(parseType(type, test.getContext()));
  };
  Value n = value("index");
  Value x = value("f32");
  Value buffer = value("memref<?x?xf32>");
  Value tensor = value("tensor<?x?xf32>");
  Value token = value("!gpu.async.token");
  Type row = VectorType::get({4}, x.getType());

  // CHECK: arith.addi: 1{{$}}
  count([&] { return make<arith::AddIOp>(b, loc).lhs(n).rhs(n).build(); });
  // CHECK: arith.constant: 1{{$}}
  count([&] { return make<arith::ConstantIndexOp>(b, loc).value(1).build(); });
  // CHECK: gpu.subgroup_mma_compute: 1{{$}}
  count([&] {
    auto mma = make<gpu::SubgroupMmaComputeOp>(b, loc).opA(x).opB(x).opC(x);
    return mma.bTranspose().build();
  });
  // CHECK: gpu.sddmm: 1{{$}}
  count([&] {
    auto sddmm = make<gpu::SDDMMOp>(b, loc).dnmatA(x).dnmatB(x).spmatC(x);
    sddmm.asyncDependencies({token, token}).asyncToken(true);
    return sddmm.buffer(buffer).computeType(x.getType()).build();
  });
  // CHECK: linalg.unpack: 1{{$}}
  count([&] {
    auto unpack = make<linalg::UnPackOp>(b, loc).source(tensor).dest(tensor);
    return unpack.innerDimsPos({0, 1}).mixedInnerTiles({8, n}).build();
  });
  // CHECK: func.call: 1{{$}}
  count([&] {
    auto call = make<func::CallOp>(b, loc).callee("f").result({row, row});
    return call.operands({n, n, n, n, n, n}).build();
  });
  // CHECK: memref.load: 1{{$}}
  count([&] {
    return make<memref::LoadOp>(b, loc).memref(buffer).indices({n, n}).build();
  });
  // CHECK: memref.subview: 1{{$}}
  count([&] {
    auto view = make<memref::SubViewOp>(b, loc).source(buffer);
    return view.mixedOffsets({n, n})
        .mixedSizes({n, n})
        .mixedStrides({n, 1})
        .build();
  });
  // CHECK: tensor.extract_slice: 1{{$}}
  count([&] {
    auto slice = make<tensor::ExtractSliceOp>(b, loc).source(tensor);
    return slice.mixedSizes({n, 4}).build();
  });
  // CHECK: vector.transfer_read: 1{{$}}
  count([&] {
    auto read = make<vector::TransferReadOp>(b, loc).base(buffer).padding(x);
    return read.indices({n, n}).vector(row).build();
  });

  // More does get counted.
  // CHECK: gpu.wait: {{[2-9]}}
  std::vector<Value> many(100, token);
  count([&] {
    return make<gpu::WaitOp>(b, loc).asyncDependencies(many).build();
  });
}
