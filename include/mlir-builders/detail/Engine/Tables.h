// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a dialect's generated source file needs to fill in the tables of
// OpInfo.h. Unlike the builders themselves, this code uses the ops' classes.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_TABLES_H
#define MLIR_BUILDERS_DETAIL_ENGINE_TABLES_H

#include "mlir-builders/Hints/Numbers.h"
#include "mlir-builders/detail/Chain/Results.h"
#include "mlir-builders/detail/Engine/HintScope.h"
#include "mlir-builders/detail/Engine/Parts.h"

namespace mlir::builders::detail {

template <typename Op>
using IsFromOds = typename Op::Adaptor;

template <typename Op>
LogicalResult verifyOds([[maybe_unused]] Operation *op) {
  if constexpr (llvm::is_detected<IsFromOds, Op>::value)
    return asOpClass<Op>(op).verifyInvariantsImpl();
  else
    return success();
}

/// Returns the `OpFunctions` of `Op`. The arguments are the generated
/// functions, and the rest come from the op's class.
template <typename Op>
constexpr OpFunctions
functionsOf(decltype(OpFunctions::create) create,
            decltype(OpFunctions::infer) infer = nullptr,
            decltype(OpFunctions::readOld) readOld = nullptr,
            decltype(OpFunctions::hasClassOf) hasClassOf = nullptr) {
  using Concrete = typename Op::ConcreteOpType;
  OpFunctions all = {TypeID::get<Concrete>,
                     verifyOds<Op>,
                     nullptr,
                     create,
                     infer,
                     readOld,
                     hasClassOf};
  if constexpr (!std::is_same_v<Op, Concrete>)
    all.isInstance = [](Operation *op) { return Op::classof(op); };
  return all;
}

template <typename Op>
using BuildsFromNothing = decltype(Op::build(std::declval<OpBuilder &>(),
                                             std::declval<OperationState &>()));

/// Ends the scope's block with a `Terminator`, if one without operands is
/// valid.
template <typename Terminator>
void addImplicitTerminator(HintScope &scope) {
  if (!Terminator::template hasTrait<OpTrait::ZeroOperands>() &&
      (!Terminator::template hasTrait<OpTrait::VariadicOperands>() ||
       scope.yieldsValues(TypeID::get<Terminator>())))
    return;
  OpBuilder::InsertionGuard guard(scope.builder());
  scope.builder().setInsertionPointToEnd(scope.block);
  OperationState state(scope.loc(), Terminator::getOperationName());
  if constexpr (llvm::is_detected<BuildsFromNothing, Terminator>::value)
    Terminator::build(scope.builder(), state);
  scope.builder().create(state);
}

/// Ends the scope's block with a `Terminator` whose operands are the values
/// that the region's callback returned.
template <typename Terminator>
void yieldWith(HintScope &scope) {
  scope.yieldWith({Terminator::getOperationName()});
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_TABLES_H
