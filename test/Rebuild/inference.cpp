// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The rebuild pass keeps some result types of slices, pads and the like. That
// is never a builder's shortcoming: on each such op, it infers what MLIR's
// does.

// clang-format off
// REQUIRES: mlir-22-or-later
// RUN: %build-cxx %other-tables %s -o %t
// RUN: %t %S/Inputs/tensor.mlir %S/Inputs/memref.mlir | FileCheck %s
// RUN: %if mlir-tests %{ %if tested-mlir %{ %select-mlir-tests && \
// RUN:   find %t.ir -name '*.mlir' -exec %t {} + | FileCheck %s %} %}
// CHECK: {{[1-9][0-9]*}} types inferred as by MLIR, and 0 otherwise
// clang-format on

#include "mlir-builders/MemRef.h"
#include "mlir-builders/Tensor.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;

static unsigned numSame = 0;
static unsigned numDifferent = 0;

/// `args` are for the builder of MLIR's that infers the type.
template <typename Op, typename... Args>
static void compare(Op old, const Args &...args) {
  OpBuilder b(old.getContext());
  OwningOpRef<Op> ours = builders::from(b, old).result(Type()).build();
  OwningOpRef<Op> theirs = Op::create(b, old.getLoc(), args...);
  if (ours->getType() == theirs->getType()) {
    ++numSame;
    return;
  }
  ++numDifferent;
  llvm::errs() << old << "\n  gives " << ours->getType() << ", not "
               << theirs->getType() << "\n";
}

static void visit(Operation *any) {
  TypeSwitch<Operation *>(any)
      .Case<memref::SubViewOp, tensor::ExtractSliceOp>([](auto op) {
        compare(op, op.getSource(), op.getMixedOffsets(), op.getMixedSizes(),
                op.getMixedStrides());
      })
      .Case([](memref::ReinterpretCastOp op) {
        compare(op, op.getSource(), op.getMixedOffsets().front(),
                op.getMixedSizes(), op.getMixedStrides());
      })
      .Case([](memref::TransposeOp op) {
        compare(op, op.getIn(), op.getPermutationAttr());
      })
      .Case<memref::CollapseShapeOp, tensor::CollapseShapeOp>([](auto op) {
        compare(op, op.getSrc(), op.getReassociationIndices());
      })
      .Case([](tensor::PadOp op) {
        // getMixedLowPad would fold constants, and so describe another op.
        compare(op, Type(), op.getSource(), op.getStaticLow(),
                op.getStaticHigh(), op.getLow(), op.getHigh());
      })
      .Case([](tensor::ConcatOp op) {
        compare(op, static_cast<int64_t>(op.getDim()), op.getInputs());
      });
}

int main(int argc, char **argv) {
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  for (const char *path : ArrayRef(argv + 1, argv + argc)) {
    auto file = llvm::MemoryBuffer::getFile(path);
    if (!file)
      return 1;
    for (StringRef chunk : llvm::split((*file)->getBuffer(), "// -----")) {
      auto module = parseSourceString<ModuleOp>(chunk.str(), &context, path);
      if (!module)
        return 1;
      module->walk(visit);
    }
  }
  llvm::outs() << numSame << " types inferred as by MLIR, and " << numDifferent
               << " otherwise\n";
}
