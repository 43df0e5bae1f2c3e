// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Removes `overflow<nsw, nuw>` from the input's arith ops, which is always safe
// because it only defines results that were poison. MLIR keeps these flags when
// it merges two additions or two truncations, although the merged op may
// overflow where neither did (llvm-project#140328). LLVM then relies on the
// flags and computes wrong results.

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
