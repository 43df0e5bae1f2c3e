// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What `fromGeneric` rests on. Runtime/Generic.cpp has its part of the engine.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_GENERIC_H
#define MLIR_BUILDERS_DETAIL_ENGINE_GENERIC_H

#include "mlir-builders/detail/Chain/OpBuilderBase.h"

namespace mlir::builders::detail {

/// What only an op's class can do. They aren't in its `OpInfo`, so that only
/// callers of `fromGeneric` compile them.
struct GenericHooks {
  OdsVerifier verifier;
  /// Null unless the op has native properties or caches.
  void (*readOld)(State &, Operation *);
  /// Null unless the op has attributes of its own in its dictionary.
  bool (*hasClassOf)(unsigned field, Attribute);
};

template <typename Spec>
using HasClassCheck = decltype(&Spec::hasClassOf);

template <typename Spec>
GenericHooks genericHooksOf() {
  using Op = typename Spec::OpClass;
  GenericHooks hooks = {verifyOds<Op>, nullptr, nullptr};
  if constexpr (llvm::is_detected<HasOldOpReader, Spec>::value)
    hooks.readOld = [](State &state, Operation *op) {
      Spec::readOld(state, Op(op));
    };
  if constexpr (llvm::is_detected<HasClassCheck, Spec>::value)
    hooks.hasClassOf = Spec::hasClassOf;
  return hooks;
}

/// The builder that `from` would return, with the state of `start`.
template <typename Start>
auto asEditor(Start start) {
  return decltype(detail::editorLike(&start)){{detail::release(start)}};
}

void readGeneric(State &state, const GenericHooks &hooks, Operation *old);
void readGeneric(State &state, const GenericHooks &hooks, TypeRange resultTypes,
                 ValueRange operands, ArrayRef<NamedAttribute> attributes);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_GENERIC_H
