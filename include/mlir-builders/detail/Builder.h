// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What all generated builders have in common.

#ifndef MLIR_BUILDERS_DETAIL_BUILDER_H
#define MLIR_BUILDERS_DETAIL_BUILDER_H

#include "mlir-builders/detail/CreateInGeneral.h"
#include "mlir-builders/detail/From.h"
#include "mlir-builders/detail/Setters.h"
#include "mlir-builders/detail/Tentative.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_LAZY Operation *
buildAndReplace(State *state, RewriterBase &rewriter, Operation *old) {
  state->builder = &rewriter;
  Operation *op = build(state);
  if (op->getNumResults() != old->getNumResults())
    llvm::report_fatal_error("cannot build " + op->getName().getStringRef() +
                             ": it has " + Twine(op->getNumResults()) +
                             " results, but the op to replace has " +
                             Twine(old->getNumResults()));
  rewriter.replaceOp(old, op);
  return op;
}

template <bool Editing>
State *complete(State *state) {
  if constexpr (Editing)
    if (state)
      dropProvisional(Fields(*state));
  return state;
}

/// `Missing` has a bit for each required field that is still to be set.
/// `Editing` is true after `from`.
template <template <typename, Mask, bool> class Chain, typename Op,
          Mask Missing, bool Editing>
struct OpBuilderBase : Handle {
  using Self = Chain<Op, Missing, Editing>;

  /// Inserts the op at the builder's insertion point, and returns it.
  Op build() && {
    if constexpr (Missing != 0)
      BuilderFor<Op>::template check<Missing, 0>();
    return Op(detail::build(complete<Editing>(detail::release(*this))));
  }
  /// Inserts the op at the builder's insertion point, and returns it.
  Op build() const & { return Op(detail::build(completeCopy())); }

  /// Builds the op and verifies it in place. On failure, emits a diagnostic
  /// and leaves the IR as it was.
  auto tryBuild() const {
    Handle copy(completeCopy());
    Operation *op = detail::tryBuild(detail::fieldsOf(copy));
    using Result = FailureOr<Op>;
    return op ? Result(Op(op)) : Result(failure());
  }

  /// Builds the op and tries to fold it, as `createOrFold` does. Returns a
  /// `Value`, or a vector of them unless the op has exactly one result.
  auto buildOrFold() const {
    Handle copy(completeCopy());
    SmallVector<Value> results = detail::buildOrFold(detail::fieldsOf(copy));
    if constexpr (Op::template hasTrait<OpTrait::OneResult>())
      return results.front();
    else
      return results;
  }

  /// Builds the op at the rewriter's insertion point, and replaces `old` by it.
  Op buildAndReplace(RewriterBase &rewriter, Operation *old) const {
    return Op(detail::buildAndReplace(completeCopy(), rewriter, old));
  }

  /// Changes the op's location.
  MLIR_BUILDERS_DETAIL_OPTIONAL(, loc, 0, (Location location), location)

  /// Adds an attribute that is not one of the op's own. Null removes it.
  MLIR_BUILDERS_DETAIL_OPTIONAL(, discardableAttr, 0,
                                (StringRef name, Attribute attribute), name,
                                attribute)

  /// Adds attributes that are not the op's own.
  MLIR_BUILDERS_DETAIL_OPTIONAL(, discardableAttrs, 0,
                                (const NamedAttributes &attributes), attributes)

  /// After `from`, replaces all operands, keeping the segments.
  MLIR_BUILDERS_DETAIL_OPTIONAL(, allOperands, 0, (const Values &operands),
                                AllOf<Editing, Kind::Operand>(), operands)

  /// After `from`, replaces all result types, keeping the segments.
  MLIR_BUILDERS_DETAIL_OPTIONAL(, allResultTypes, 0, (const Types &types),
                                AllOf<Editing, Kind::Result>(), types)

private:
  State *completeCopy() const {
    if constexpr (Missing != 0)
      BuilderFor<Op>::template check<Missing, 0>();
    return complete<Editing>(detail::copyOf(*this));
  }
};

/// The builder that `from` returns in the place of the one that `make` does.
template <template <typename, Mask, bool> class Chain, typename Op,
          Mask Missing>
Chain<Op, 0, true> editorLike(Chain<Op, Missing, false> *);

template <typename Spec>
using HasOldOpReader = decltype(&Spec::readOld);

/// Reads `op` into `fields`, with nothing marked as provisional yet.
template <typename Op>
void readOp(Fields fields, Op op) {
  using Spec = typename BuilderFor<Op>::Spec;
  readFields(fields, op);
  if constexpr (llvm::is_detected<HasOldOpReader, Spec>::value) {
    Draft draft(fields);
    if (!draft.hasFailed())
      Spec::readOld(draft, op);
  }
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_BUILDER_H
