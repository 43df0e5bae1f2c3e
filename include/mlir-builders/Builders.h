// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The entry points of the op builders. Each generated header includes this.

#ifndef MLIR_BUILDERS_BUILDERS_H
#define MLIR_BUILDERS_BUILDERS_H

#include "mlir-builders/detail/Builder.h"
#include "mlir-builders/detail/Compat.h"

namespace mlir::builders {

/// Starts an `Op` at `loc`. Nothing touches the IR before `build()`.
template <typename Op>
auto make(OpBuilder &builder, Location loc) {
  using Entry = detail::BuilderFor<Op>;
  return typename Entry::Start{{detail::newState(
      Entry::Spec::kInfo, TypeID::get<typename Op::ConcreteOpType>(), builder,
      loc)}};
}

/// Starts an `Op` at the builder's current location.
template <typename Op>
auto make(ImplicitLocOpBuilder &builder) {
  return make<Op>(builder, builder.getLoc());
}

/// Starts an op that is like `op`, in which any field can then be changed.
/// `op` stays, and must outlive the builder if it has regions.
template <typename Op>
auto from(OpBuilder &builder, Op op) {
  using Entry = detail::BuilderFor<Op>;
  using Editor =
      decltype(detail::editorLike(std::declval<typename Entry::Start *>()));
  if (!op)
    llvm::report_fatal_error(Twine("cannot build ") + Entry::kName +
                             ": the op given to from() is null");
  Editor result{{detail::newState(Entry::Spec::kInfo, op->getName().getTypeID(),
                                  builder, op->getLoc())}};
  detail::Fields fields = detail::fieldsOf(result);
  detail::readOp(fields, op);
  detail::markProvisional(fields, op);
  return result;
}

/// For a region's setter: a copy of `region`, made at `build()`.
MLIR_BUILDERS_LAZY detail::ExistingRegion clone(Region &region) {
  return detail::toClone(region);
}

/// For a region's setter: the blocks of `region`, moved at `build()`.
MLIR_BUILDERS_LAZY detail::ExistingRegion take(Region &region) {
  return detail::toTake(region);
}

} // namespace mlir::builders

#endif // MLIR_BUILDERS_BUILDERS_H
