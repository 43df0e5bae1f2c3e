// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/Linalg.td.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_LINALG_H
#define MLIR_BUILDERS_DETAIL_HINTS_LINALG_H

#include "mlir-builders/detail/Compat.h"
#include "mlir-builders/detail/hints/Common.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::builders::detail::hints {

/// A structured op has a result for each output that is a tensor.
inline SmallVector<Type> tensorTypesOf(ValueRange outputs) {
  SmallVector<Type> types;
  for (Type type : outputs.getTypes())
    if (isa<RankedTensorType>(type))
      types.push_back(type);
  return types;
}

/// The body sees an element of each tensor or memref, and other values whole.
inline SmallVector<Type> scalarTypesOf(ValueRange inputs, ValueRange outputs) {
  SmallVector<Type> types;
  for (ValueRange values : {inputs, outputs})
    for (Type type : values.getTypes()) {
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        type = tensor.getElementType();
      else if (auto memRef = dyn_cast<MemRefType>(type))
        type = memRef.getElementType();
      types.push_back(type);
    }
  return types;
}

/// Has the op's own region builder fill `block`. That indexes the block's
/// arguments unchecked, so they are counted first.
template <typename Op, typename EmitError>
void fillNamedBody(OpBuilder &builder, Location loc, Block &block,
                   unsigned numOperands, ArrayRef<NamedAttribute> attributes,
                   EmitError emitError) {
  if (block.getNumArguments() != numOperands) {
    emitError() << Op::getOperationName() << " takes " << numOperands
                << " inputs and outputs, but was given "
                << block.getNumArguments();
    return;
  }
  ImplicitLocOpBuilder located(loc, builder);
  if constexpr (std::is_invocable_v<decltype(Op::regionBuilder),
                                    ImplicitLocOpBuilder &, Block &,
                                    ArrayRef<NamedAttribute>>)
    Op::regionBuilder(located, block, attributes);
  else
    Op::regionBuilder(located, block, attributes, emitError);
}

/// The operands of an elementwise op, by the range that its kind is in.
template <typename Limits, typename Kind>
unsigned numElementwiseOperands(Kind kind) {
  auto isBelow = [&](Limits limit) {
    return llvm::to_underlying(kind) < llvm::to_underlying(limit);
  };
  return isBelow(Limits::LastUnary) ? 2 : isBelow(Limits::LastBinary) ? 3 : 4;
}

/// One map for each list of dimensions.
inline ArrayAttr projections(Builder &builder, unsigned numDimensions,
                             ArrayRef<SmallVector<unsigned>> lists) {
  SmallVector<AffineMap> maps;
  for (ArrayRef<unsigned> list : lists)
    maps.push_back(AffineMap::getMultiDimMapWithTargets(numDimensions, list,
                                                        builder.getContext()));
  return builder.getAffineMapArrayAttr(maps);
}

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_LINALG_H
