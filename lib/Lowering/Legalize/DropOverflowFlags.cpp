// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Removes `overflow<nsw, nuw>` from the input's arith ops, which only makes
// their results more defined. MLIR keeps these flags when it merges two
// additions or two truncations, although the merged op may overflow where
// neither did (llvm-project#140328). LLVM then computes wrong results from
// them.

#include "Stage.h"

namespace mlir::builders::lowering {

#define GEN_PASS_DEF_DROPOVERFLOWFLAGS
#include "Passes.h.inc"

struct DropOverflowFlags : impl::DropOverflowFlagsBase<DropOverflowFlags> {
  void runOnOperation() override {
    auto none = arith::IntegerOverflowFlagsAttr::get(
        &getContext(), arith::IntegerOverflowFlags::none);
    getOperation()->walk([&](arith::ArithIntegerOverflowFlagsInterface op) {
      op->setAttr(op.getIntegerOverflowAttrName(), none);
    });
  }
};

} // namespace mlir::builders::lowering
