// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The order of the steps from a state to an op, for every way to build.

#ifndef MLIR_BUILDERS_RUNTIME_ASSEMBLE_H
#define MLIR_BUILDERS_RUNTIME_ASSEMBLE_H

#include "mlir-builders/Runtime/OpNames.h"
#include "mlir-builders/Runtime/Regions.h"

namespace mlir::builders::detail {

/// Makes the op, in no block. Returns null on failure, with the cause in the
/// state. `regions` is null if the op has none.
LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *assemble(Draft &draft,
                                                 NewRegions *regions) {
  State &state = draft.state;
  draft.name = findOpName(state);
  if (LLVM_UNLIKELY(!draft.name))
    checkDialectIsLoaded(state);
  if (LLVM_UNLIKELY(state.hasNumbers) && !hasFailed(state))
    createConstants(draft);
  if (state.info->numHints && !hasFailed(state))
    workOutFields(draft, /*afterRegions=*/false);
  if (regions && !hasFailed(state))
    regions->fill();
  if (regions && !hasFailed(state))
    workOutFields(draft, /*afterRegions=*/true);
  Operation *op = hasFailed(state) ? nullptr : createOp(draft);
  if (op && regions)
    regions->moveInto(op);
  return op;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_ASSEMBLE_H
