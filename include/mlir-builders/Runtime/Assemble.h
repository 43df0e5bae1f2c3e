// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The steps that turn a builder's state into an op: create the constants for
// numbers, run the hints, fill the regions and create the op. Every terminal
// method runs them in this order, and so do the trials of --emit-builder-code.

#ifndef MLIR_BUILDERS_RUNTIME_ASSEMBLE_H
#define MLIR_BUILDERS_RUNTIME_ASSEMBLE_H

#include "mlir-builders/Runtime/OpNames.h"
#include "mlir-builders/Runtime/Regions.h"

namespace mlir::builders::detail {

/// Creates the op without inserting it. On failure, returns null and records
/// the cause in the state. `regions` is null if the op has none.
LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *assemble(Draft &draft,
                                                 NewRegions *regions) {
  State &state = draft.state;
  findOpName(state, draft.name);
  if (LLVM_UNLIKELY(state.hasNumbers) && !hasFailed(state))
    createConstants(draft);
  if (state.info->hasHint(Hint::Default | Hint::Conversion) &&
      !hasFailed(state))
    inferFields(draft, /*afterRegions=*/false);
  if (regions && !hasFailed(state))
    regions->fill();
  if (regions && state.info->hasHint(Hint::AfterRegions) && !hasFailed(state))
    inferFields(draft, /*afterRegions=*/true);
  Operation *op = hasFailed(state) ? nullptr : createOp(draft);
  if (op && regions)
    regions->moveInto(op);
  return op;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_ASSEMBLE_H
