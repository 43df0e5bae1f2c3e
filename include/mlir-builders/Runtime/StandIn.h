// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines `StandIn`, a temporary op that has the fields of an unfinished
// builder. MLIR's verifiers only work on an `Operation`, but the engine needs
// them before the real op can be created: to check constraints before hints
// run, and as the parent of ops that a region callback builds.

#ifndef MLIR_BUILDERS_RUNTIME_STANDIN_H
#define MLIR_BUILDERS_RUNTIME_STANDIN_H

#include "mlir-builders/Runtime/Draft.h"

namespace mlir::builders::detail {

/// Whether `attribute` meets the constraint of the op's property `name`.
inline bool isValidInherentAttr(const Draft &draft, StringRef name,
                                Attribute attribute) {
  NamedAttrList one;
  one.append(name, attribute);
  return succeeded(draft.name->verifyInherentAttrs(
      one, [&] { return emitNothing(draft.state.loc); }));
}

/// The op has empty regions, and a placeholder for each field that is yet to be
/// inferred. Creating it runs no hints and no type inference.
class StandIn {
public:
  /// Takes ownership of `state`, which is a copy of `real.state`.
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

  /// Returns null if a required field is unset and can't be inferred.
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

  /// Returns a placeholder for the attribute `name`. The ODS verifier checks
  /// attributes before operands, so it only reaches the operands if the
  /// placeholder is valid. One of these candidates satisfies most constraints.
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
      if (isValidInherentAttr(draft, name, candidate))
        return candidate;
    return builder.getUnitAttr();
  }

  Handle copy;
  Block operands;
  Operation *op;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_STANDIN_H
