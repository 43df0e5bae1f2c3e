// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the GPU ops in host code to their async form, because MLIR converts
// only that form to LLVM. It runs just before ConvertHostToLLVM.cpp.

#include "Stage.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"

namespace mlir::builders::lowering {

/// Whether the op has an async form but is not in it. MLIR's conversion would
/// skip such an op.
static bool isSynchronous(Operation *op) {
  auto async = dyn_cast<gpu::AsyncOpInterface>(op);
  return async && !async.getAsyncToken() && !isa<gpu::WaitOp>(op);
}

/// Gives the op an async token. `gpu-async-region` would add the token without
/// updating the op's result segment sizes.
static void addToken(gpu::SpMMBufferSizeOp op) {
  IRRewriter b(op);
  auto async = builders::make<gpu::SpMMBufferSizeOp>(b, op.getLoc())
                   .bufferSzs(op.getBufferSzs().getTypes())
                   .asyncToken(b.getType<gpu::AsyncTokenType>())
                   .asyncDependencies(op.getAsyncDependencies())
                   .modeA(op.getModeA())
                   .modeB(op.getModeB())
                   .spmatA(op.getSpmatA())
                   .dnmatB(op.getDnmatB())
                   .dnmatC(op.getDnmatC())
                   .computeType(op.getComputeType())
                   .build();
  b.replaceOp(op, async.getBufferSzs());
}

#define GEN_PASS_DEF_MAKEGPUOPSASYNC
#include "Passes.h.inc"

struct MakeGPUOpsAsync : Stage<impl::MakeGPUOpsAsyncBase<MakeGPUOpsAsync>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto function : module.getOps<func::FuncOp>()) {
      if (!anyOp(function, isSynchronous))
        continue;
      for (auto op : collect<gpu::SpMMBufferSizeOp>(function))
        if (!op.getAsyncToken())
          addToken(op);
      if (failed(runPasses(function, createGpuAsyncRegionPass())))
        return failure();
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
