// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Expands an atomic update into a loop around a compare-and-exchange, for the
// updates that a target has no instruction for. The PTX and SPIR-V stages share
// the loop, and each supplies its own compare-and-exchange.

#ifndef MLIR_BUILDERS_LIB_LOWERING_UTILS_ATOMICS_H
#define MLIR_BUILDERS_LIB_LOWERING_UTILS_ATOMICS_H

#include "Utils/Scalar.h"

namespace mlir::builders::lowering {

/// Rewrites the op as a `memref.generic_atomic_rmw` with the same meaning.
inline memref::GenericAtomicRMWOp spellOut(memref::AtomicRMWOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  auto generic =
      memref::GenericAtomicRMWOp::create(b, op.getMemref(), op.getIndices());
  b.setInsertionPointToStart(generic.getBody());
  memref::AtomicYieldOp::create(
      b, op.getKind() == arith::AtomicRMWKind::assign
             ? op.getValue()
             : arith::getReductionOp(op.getKind(), b, b.getLoc(),
                                     generic.getCurrentValue(), op.getValue()));
  replace(op, generic.getResult());
  return generic;
}

/// Clones the op's body at `b`, and returns the value that the op would store
/// if the memory held `current`.
inline Value computeUpdate(OpBuilder &b, memref::GenericAtomicRMWOp op,
                           Value current) {
  IRMapping values;
  values.map(op.getCurrentValue(), current);
  for (Operation &step : op.getBody()->without_terminator())
    b.clone(step, values);
  return values.lookupOrDefault(op.getBody()->getTerminator()->getOperand(0));
}

/// Replaces the op with a loop that retries a compare-and-exchange until it
/// succeeds. `exchange(expected, desired)` must build one on integers of type
/// `bitsType`, and return the value that was in memory.
inline void expandToExchanges(ImplicitLocOpBuilder &b,
                              memref::GenericAtomicRMWOp op, Type bitsType,
                              function_ref<Value(Value, Value)> exchange) {
  Type type = op.getType();
  auto toBits = [&](Scalar value) {
    return type.isIndex() ? value.resize(bitsType, false) : value.bits();
  };
  auto fromBits = [&](Scalar bits) {
    return type.isIndex() ? bits.resize(type, false) : bits.bitcast(type);
  };
  // Read the initial value atomically by exchanging zero for zero, which never
  // changes the memory.
  Scalar zero = Scalar::constant(b, bitsType, 0);
  Scalar found = buildWhile(
      {zero.like(exchange(zero, zero)), Scalar::constant(b, b.getI1Type(), 1)},
      [](const Scalars &state) { return state[1]; },
      [&](const Scalars &state) -> Scalars {
        Value desired = computeUpdate(b, op, fromBits(state[0]));
        Scalar seen = zero.like(exchange(state[0], toBits(zero.like(desired))));
        return {seen, seen != state[0]};
      })[0];
  replace(op, fromBits(found));
}

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_UTILS_ATOMICS_H
