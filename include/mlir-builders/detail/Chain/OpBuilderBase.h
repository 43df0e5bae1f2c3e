// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What all generated builders have in common.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_OPBUILDERBASE_H
#define MLIR_BUILDERS_DETAIL_CHAIN_OPBUILDERBASE_H

#include "mlir-builders/detail/Chain/Setters.h"
#include "mlir-builders/detail/Engine/EntryPoints.h"
#include "mlir-builders/detail/Engine/HintScope.h"

namespace mlir::builders::detail {

template <typename Op>
using IsFromOds = typename Op::Adaptor;

template <typename Op>
LogicalResult verifyOds([[maybe_unused]] Operation *op) {
  if constexpr (llvm::is_detected<IsFromOds, Op>::value)
    return Op(op).verifyInvariantsImpl();
  else
    return success();
}

#ifdef NDEBUG
constexpr bool kHasAssertions = false;
#else
constexpr bool kHasAssertions = true;
#endif

template <typename Op>
auto foldResultOf(SmallVector<Value> results) {
  if constexpr (Op::template hasTrait<OpTrait::OneResult>())
    return results.front();
  else
    return results;
}

/// `Status` is `Editing` after `from`, and otherwise lists what is `Missing`.
template <template <typename, typename> class Chain, typename Spec,
          typename Status, typename Op = typename Spec::OpClass>
struct OpBuilderBase : Handle {
  using Self = Chain<Spec, Status>;

  /// Inserts the op at the builder's insertion point, and returns it.
  Op build() && { return buildState(complete(detail::release(*this))); }
  /// Inserts the op at the builder's insertion point, and returns it.
  Op build() const & { return buildState(completeCopy()); }

  /// Builds the op and verifies it in place. On failure, emits a diagnostic
  /// and leaves the IR as it was.
  auto tryBuild() const {
    Operation *op = detail::tryBuild(completeCopy(), verifyOds<Op>);
    using Result = FailureOr<Op>;
    return op ? Result(Op(op)) : Result(failure());
  }

  /// Builds the op and tries to fold it, as `createOrFold` does. Returns a
  /// `Value`, or a vector of them unless the op has exactly one result.
  auto buildOrFold() const {
    return foldResultOf<Op>(detail::buildOrFold(
        completeCopy(), kHasAssertions ? verifyOds<Op> : nullptr));
  }

  /// Builds the op at the rewriter's insertion point, and replaces `old` by it.
  Op buildAndReplace(RewriterBase &rewriter, Operation *old) const {
    Op op = buildState(detail::buildWith(completeCopy(), rewriter));
    detail::replace(rewriter, old, op);
    return op;
  }

  /// Changes the op's location.
  MLIR_BUILDERS_DETAIL_OPTIONAL_SETTER(loc, (Location location), location)

  /// Adds an attribute that is not one of the op's own. Null removes it.
  MLIR_BUILDERS_DETAIL_OPTIONAL_SETTER(discardableAttr,
                                       (StringRef name, Attribute attribute),
                                       name, attribute)

  /// Adds attributes that are not the op's own.
  MLIR_BUILDERS_DETAIL_OPTIONAL_SETTER(discardableAttrs,
                                       (const NamedAttributes &attributes),
                                       attributes)

  /// After `from`, replaces all operands, keeping the segments.
  MLIR_BUILDERS_DETAIL_OPTIONAL_SETTER(allOperands, (const Values &operands),
                                       All<kIsEditing>(), operands)

  /// After `from`, replaces all result types, keeping the segments.
  MLIR_BUILDERS_DETAIL_OPTIONAL_SETTER(allResultTypes, (const Types &types),
                                       All<kIsEditing>(), types)

private:
  static constexpr bool kIsEditing = std::is_same_v<Status, Editing>;

  static State *complete(State *state) {
    if constexpr (kIsEditing)
      return finishEditing(state);
    else if constexpr (!std::is_same_v<Status, Missing<>>)
      Spec::template check<Status, Missing<>>();
    return state;
  }
  static Op buildState(State *state) {
    if constexpr (kHasAssertions)
      return Op(detail::build(state, verifyOds<Op>));
    else
      return Op(detail::build(state));
  }
  State *completeCopy() const {
    return complete(copyState(&detail::stateOf(*this)));
  }
};

/// The builder that `from` returns in the place of the one that `make` does.
template <template <typename, typename> class Chain, typename Spec,
          typename Status>
Chain<Spec, Editing> editorLike(Chain<Spec, Status> *);

template <typename Spec>
using HasOldOpReader = decltype(&Spec::readOld);

template <typename Rewriter>
using IsPatternRewriter =
    decltype(std::declval<Rewriter>().canRecoverFromRewriteFailure());

/// What a failed `tryBuild` has told a rewriter of, only that can take back.
template <typename Rewriter>
void noteRewriter(State &state, Rewriter &rewriter) {
  state.rewriter = &rewriter;
  if constexpr (llvm::is_detected<IsPatternRewriter, Rewriter>::value)
    state.isConversion = rewriter.canRecoverFromRewriteFailure();
}

template <typename Builder>
using IfRewriter = If<std::is_convertible_v<Builder *, RewriterBase *>>;

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_OPBUILDERBASE_H
