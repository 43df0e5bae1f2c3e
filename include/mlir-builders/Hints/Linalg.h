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

/// Fails the build, naming the types of the block's arguments. Returns false.
MLIR_BUILDERS_DETAIL_COLD inline bool
refuseScalars(Block &block, const Twine &what, ErrorEmitter emitError) {
  std::string types;
  llvm::raw_string_ostream os(types);
  llvm::interleaveComma(block.getArgumentTypes(), os);
  emitError.refuse("its body cannot " + what + " the element types " + types);
  return false;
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
  // `fill` and `copy` cast any type, and MLIR asserts when it makes a complex
  // number with integer parts from a real one.
  auto complex = numOperands == 2
                     ? dyn_cast<ComplexType>(block.getArgument(1).getType())
                     : nullptr;
  if (complex && !isa<FloatType>(complex.getElementType()) &&
      block.getArgument(0).getType().isIntOrFloat()) {
    refuseScalars(block, "cast between", emitError);
    return;
  }
  ImplicitLocOpBuilder located(loc, builder);
  if constexpr (std::is_invocable_v<RegionBuilder *, ImplicitLocOpBuilder &,
                                    Block &, ArrayRef<NamedAttribute>>)
    regionBuilder(located, block, attributes);
  else
    regionBuilder(located, block, attributes, emitError);
}

/// Returns true if Linalg's region builders can apply the elementwise
/// `function` to values of these types.
inline bool supports(StringRef function, TypeRange inputs) {
  bool areFloats = true, areIntegers = true, areComplex = true, areBits = true;
  for (Type type : inputs) {
    areFloats &= isa<FloatType>(type);
    areIntegers &= isa<IntegerType>(type);
    areComplex &= isa<ComplexType>(type);
    areBits &= type.isInteger(1);
  }
  bool areWide = areIntegers && !areBits;
  if (function == "select")
    return inputs[0].isInteger(1);
  if (function == "div_unsigned")
    return areWide;
  if (function == "add" || function == "mul")
    return areFloats || areComplex || areIntegers;
  if (function == "sub" || function == "div")
    return areFloats || areComplex || areWide;
  if (function.starts_with("max") || function.starts_with("min"))
    return areFloats || areIntegers;
  return areFloats;
}

/// Returns true if `convertScalarToDtype` can convert between these types.
inline bool isCastable(Type from, Type to) {
  if (from == to && !from.isIndex())
    return from.isIntOrFloat() || isa<ComplexType>(from);
  if (auto complex = dyn_cast<ComplexType>(to))
    return isa<FloatType>(complex.getElementType()) &&
           (from.isIntOrFloat() ||
            (isa<ComplexType>(from) &&
             isa<FloatType>(cast<ComplexType>(from).getElementType())));
  if (from.isIndex())
    return isa<IntegerType>(to);
  return from.isIntOrFloat() && to.isIntOrFloat();
}

/// Returns true if the named op `opName` can do its arithmetic on block
/// arguments of these types, given that its casts succeed.
inline bool canCombine(StringRef opName, TypeRange types) {
  Type output = types.back();
  bool isFloat = isa<FloatType>(output);
  if (!isFloat && (opName.contains("_max") || opName.contains("_min")))
    return supports("max", output);
  // A quantized op subtracts its zero points.
  if (!isFloat && (opName.contains("quantized") || opName.ends_with("_q")))
    return supports("sub", output);
  // `fill_rng_2d` does arithmetic on its bounds and its seed before any cast.
  if (opName == "linalg.fill_rng_2d" && types.size() == 4)
    return isa<FloatType>(types[0]) && isa<FloatType>(types[1]) &&
           isa<IntegerType>(types[2]);
  // Only MLIR 19 forgets to cast the first input.
  if (LLVM_VERSION_MAJOR == 19 && opName == "linalg.batch_reduce_matmul")
    return supports("mul", SmallVector<Type>{types.front(), output});
  return true;
}

// Linalg's region builders crash on some combinations of element types. For
// those, the next three functions fail the build and return false.

/// Checks a body that casts its inputs to the output type and combines them.
inline bool canCastToOutput(StringRef opName, Block &block,
                            ErrorEmitter emitError) {
  TypeRange types = block.getArgumentTypes();
  for (BlockArgument argument : block.getArguments()) {
    // A pooling op's second input only gives the shape of the window.
    if (!isCastable(argument.getType(),
                    block.getArguments().back().getType()) &&
        (argument.getArgNumber() != 1 || !opName.contains("pooling")))
      return refuseScalars(block, "combine", emitError);
  }
  return types.empty() || canCombine(opName, types) ||
         refuseScalars(block, "combine", emitError);
}

/// Checks a body that applies the elementwise `function` without any casts.
inline bool canApply(StringRef function, Block &block, ErrorEmitter emitError) {
  TypeRange types = block.getArgumentTypes();
  return types.size() < 2 || supports(function, types.drop_back()) ||
         refuseScalars(block, "apply '" + function + "' to", emitError);
}

/// Checks a body that casts its inputs to the output type, and then applies the
/// elementwise `function`.
inline bool canCastAndApply(StringRef function, Block &block,
                            ErrorEmitter emitError) {
  return canCastToOutput(/*opName=*/"", block, emitError) &&
         (block.args_empty() ||
          supports(function, block.getArguments().back().getType()) ||
          refuseScalars(block, "apply '" + function + "' to", emitError));
}

/// Returns true if every element of `indices` is in `[0, indices.size())`.
inline bool isInPermutationRange(ArrayRef<int64_t> indices) {
  return llvm::all_of(indices, [&](int64_t index) {
    return static_cast<uint64_t>(index) < indices.size();
  });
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
