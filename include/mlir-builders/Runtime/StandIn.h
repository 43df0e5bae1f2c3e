// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An op that is like a draft's, for MLIR's verifiers to look at before the real
// one can be made.

#ifndef MLIR_BUILDERS_RUNTIME_STANDIN_H
#define MLIR_BUILDERS_RUNTIME_STANDIN_H

#include "mlir-builders/Runtime/Draft.h"

namespace mlir::builders::detail {

/// For a function of MLIR that must be able to explain a failure.
inline InFlightDiagnostic emitNothing(Location loc) {
  InFlightDiagnostic diagnostic = emitError(loc);
  diagnostic.abandon();
  return diagnostic;
}

/// Whether `attribute` meets the constraint of the op's property `name`.
inline bool suitsProperty(const Draft &draft, StringRef name,
                          Attribute attribute) {
  NamedAttrList one;
  one.append(name, attribute);
  return succeeded(draft.name->verifyInherentAttrs(
      one, [&] { return emitNothing(draft.state.loc); }));
}

/// It has a placeholder for each field that is yet to be worked out, and empty
/// regions. Making it runs no hint and no inference.
class StandIn {
public:
  /// `state` is a copy of the draft's, which it takes over.
  StandIn(const Draft &real, State *state) : copy(state) {
    Draft draft(*state);
    draft.name = real.name;
    draft.regions = real.regions;
    for (unsigned field = 0; field != state->numFields(); ++field)
      if (!state->has(field))
        addPlaceholder(draft, field);
    op = createOp(draft);
  }
  StandIn(const StandIn &) = delete;
  StandIn &operator=(const StandIn &) = delete;
  ~StandIn() {
    if (op)
      op->erase();
  }

  /// Null if a field is missing that nothing works out.
  Operation *get() const { return op; }
  const State &state() const { return stateOf(copy); }

private:
  void addPlaceholder(Draft &draft, unsigned field) {
    State &state = draft.state;
    const FieldInfo &about = state.about(field);
    Type none = NoneType::get(state.context());
    if (about.is(Kind::Result) && about.has(kVariadic))
      setList(state, field, ArrayRef<Type>());
    else if (about.is(Kind::Result) &&
             about.sameTypeAs == FieldInfo::kNoField &&
             (about.isSingle() || state.info->functions.infer))
      store(state, field, none);
    else if (!about.isSingle() || !findHint(*state.info, Hint::Default, field))
      return;
    else if (about.is(Kind::Operand))
      store(state, field, Value(operands.addArgument(none, state.loc)));
    else if (about.is(Kind::Attribute))
      state.slot(field) = toWord(plainestValid(draft, about.storedAs));
  }

  /// ODS checks attributes first, so the operands are reached only past valid
  /// ones. One of these suits most; the last is what is left to try.
  static Attribute plainestValid(const Draft &draft, StringRef name) {
    Builder builder(draft.state.context());
    Attribute candidates[] = {builder.getArrayAttr({}),
                              builder.getDenseI64ArrayAttr({}),
                              builder.getDenseI32ArrayAttr({}),
                              AffineMapAttr::get(builder.getEmptyAffineMap()),
                              builder.getI64IntegerAttr(1),
                              builder.getI32IntegerAttr(1),
                              builder.getIndexAttr(1),
                              builder.getBoolAttr(false),
                              builder.getStringAttr("")};
    for (Attribute candidate : candidates)
      if (suitsProperty(draft, name, candidate))
        return candidate;
    return builder.getUnitAttr();
  }

  Handle copy;
  Block operands;
  Operation *op;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_STANDIN_H
