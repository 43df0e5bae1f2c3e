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
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE SmallVector<Type>
tensorTypesOf(ArrayRef<Value> outputs) {
  SmallVector<Type> types;
  for (Value output : outputs)
    if (isa<RankedTensorType>(output.getType()))
      types.push_back(output.getType());
  return types;
}

/// The body sees an element of each tensor or memref, and other values whole.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE SmallVector<Type>
scalarTypesOf(ArrayRef<Value> inputs, ArrayRef<Value> outputs) {
  SmallVector<Type> types;
  for (ArrayRef<Value> values : {inputs, outputs})
    for (Value value : values) {
      Later<Type, Lazy> type = value.getType();
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        type = tensor.getElementType();
      else if (auto memRef = dyn_cast<MemRefType>(type))
        type = memRef.getElementType();
      types.push_back(type);
    }
  return types;
}

/// Has a named op's own region builder fill `block`.
template <typename RegionBuilder>
LLVM_ATTRIBUTE_NOINLINE void
fillNamedBody(RegionBuilder *regionBuilder, OpBuilder &builder, Location loc,
              Block &block, unsigned numOperands,
              const NamedAttrList &attributes, ErrorEmitter emitError) {
  // It indexes the block's arguments unchecked.
  if (block.getNumArguments() != numOperands) {
    Fields fields = emitError.fields;
    return fields.fail(fields.join({"it takes ", Twine(numOperands).str(),
                                    " inputs and outputs, but was given ",
                                    Twine(block.getNumArguments()).str()}));
  }
  ImplicitLocOpBuilder located(loc, builder);
  if constexpr (std::is_invocable_v<RegionBuilder *, ImplicitLocOpBuilder &,
                                    Block &, ArrayRef<NamedAttribute>>)
    regionBuilder(located, block, attributes);
  else
    regionBuilder(located, block, attributes, emitError);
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
MLIR_BUILDERS_LAZY ArrayAttr
projections(Builder &builder, unsigned numDimensions,
            Later<ArrayRef<SmallVector<unsigned>>, Lazy> lists) {
  SmallVector<Later<AffineMap, Lazy>> maps;
  for (ArrayRef<unsigned> list : lists)
    maps.push_back(AffineMap::getMultiDimMapWithTargets(numDimensions, list,
                                                        builder.getContext()));
  return builder.getAffineMapArrayAttr(maps);
}

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_LINALG_H
