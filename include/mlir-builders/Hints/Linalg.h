// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/Linalg.td. They infer the results
// and block arguments of structured ops, and fill the body of a named op by
// calling its region builder. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_LINALG_H
#define MLIR_BUILDERS_HINTS_LINALG_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::builders::hints {

/// A structured op has a result for each output that is a tensor.
LLVM_ATTRIBUTE_NOINLINE inline SmallVector<Type>
tensorTypesOf(ArrayRef<Value> outputs) {
  SmallVector<Type> types;
  for (Value output : outputs)
    if (isa<RankedTensorType>(output.getType()))
      types.push_back(output.getType());
  return types;
}

/// Returns the types of the body's block arguments: the element type of each
/// ranked tensor or memref, and the type itself of any other operand.
LLVM_ATTRIBUTE_NOINLINE inline SmallVector<Type>
scalarTypesOf(ArrayRef<Value> inputs, ArrayRef<Value> outputs) {
  SmallVector<Type> types;
  for (ArrayRef<Value> values : {inputs, outputs})
    for (Value value : values) {
      Type type = value.getType();
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        type = tensor.getElementType();
      else if (auto memRef = dyn_cast<MemRefType>(type))
        type = memRef.getElementType();
      types.push_back(type);
    }
  return types;
}

/// Fills `block` by calling the region builder of a named op.
template <typename RegionBuilder>
LLVM_ATTRIBUTE_NOINLINE void
fillNamedBody(RegionBuilder *regionBuilder, OpBuilder &builder, Location loc,
              Block &block, unsigned numOperands,
              const NamedAttrList &attributes, ErrorEmitter emitError) {
  // The region builder indexes the block arguments without checking them.
  if (block.getNumArguments() != numOperands)
    return emitError.refuse("expected " + Twine(numOperands) +
                            " inputs and outputs in total, but got " +
                            Twine(block.getNumArguments()));
  ImplicitLocOpBuilder located(loc, builder);
  if constexpr (std::is_invocable_v<RegionBuilder *, ImplicitLocOpBuilder &,
                                    Block &, ArrayRef<NamedAttribute>>)
    regionBuilder(located, block, attributes);
  else
    regionBuilder(located, block, attributes, emitError);
}

inline bool refuseScalars(Block &block, const Twine &what,
                          ErrorEmitter emitError) {
  std::string types;
  llvm::raw_string_ostream os(types);
  llvm::interleaveComma(block.getArgumentTypes(), os);
  emitError.refuse("its body cannot " + what + " the element types " + types);
  return false;
}

// Linalg's region builders crash on some combinations of element types. For
// those, the next two functions fail the build and return false.

/// Checks a body that casts its inputs to the output type and combines them.
inline bool canCastToOutput(StringRef opName, Block &block,
                            ErrorEmitter emitError) {
  for (BlockArgument argument : block.getArguments()) {
    Type type = argument.getType();
    Type output = block.getArguments().back().getType();
    bool isWindow = argument.getArgNumber() == 1 && opName.contains("pooling");
    bool casts = isa<ComplexType>(type) ? isa<ComplexType>(output)
                 : type.isIndex() ? isa<IntegerType>(output)
                                  : type.isIntOrFloat() && !output.isIndex();
    if (!casts && !isWindow)
      return refuseScalars(block, "combine", emitError);
  }
  return true;
}

/// Checks a body that applies the elementwise `function` without any casts.
inline bool canApply(StringRef function, Block &block, ErrorEmitter emitError) {
  if (block.getNumArguments() < 2)
    return true;
  auto inputs = block.getArguments().drop_back();
  auto all = [&](auto predicate) {
    return llvm::all_of(
        inputs, [&](Value input) { return predicate(input.getType()); });
  };
  bool areFloats = all(llvm::IsaPred<FloatType>);
  bool areIntegers = all(llvm::IsaPred<IntegerType>);
  bool areComplex = all(llvm::IsaPred<ComplexType>);
  bool areWide =
      areIntegers && !all([](Type type) { return type.isInteger(1); });
  bool isSupported = areFloats;
  if (function == "select")
    isSupported = inputs[0].getType().isInteger(1);
  else if (function == "div_unsigned")
    isSupported = areWide;
  else if (function == "add" || function == "mul")
    isSupported |= areComplex || areIntegers;
  else if (function == "sub" || function == "div")
    isSupported |= areComplex || areWide;
  else if (function.starts_with("max") || function.starts_with("min"))
    isSupported |= areIntegers;
  return isSupported ||
         refuseScalars(block, "apply '" + function + "' to", emitError);
}

/// Returns the number of operands of a `linalg.elementwise`, including its
/// output. The enum lists the unary kinds, then the binary and ternary ones.
template <typename Limits, typename Kind>
unsigned numElementwiseOperands(Kind kind) {
  auto isBelow = [&](Limits limit) {
    return llvm::to_underlying(kind) < llvm::to_underlying(limit);
  };
  return isBelow(Limits::LastUnary) ? 2 : isBelow(Limits::LastBinary) ? 3 : 4;
}

/// Returns an affine map for each of `lists`, which projects onto the
/// dimensions in that list.
inline ArrayAttr projections(Builder &builder, unsigned numDimensions,
                             ArrayRef<SmallVector<unsigned>> lists) {
  SmallVector<AffineMap> maps;
  for (ArrayRef<unsigned> list : lists)
    maps.push_back(AffineMap::getMultiDimMapWithTargets(numDimensions, list,
                                                        builder.getContext()));
  return builder.getAffineMapArrayAttr(maps);
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_LINALG_H
