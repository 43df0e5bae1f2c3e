// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// All that the support headers need to know about MLIR's version.

#ifndef MLIR_BUILDERS_DETAIL_COMPAT_H
#define MLIR_BUILDERS_DETAIL_COMPAT_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR < 22
#include "mlir/IR/ImplicitLocOpBuilder.h"
#endif

namespace mlir::builders::detail {

#if LLVM_VERSION_MAJOR >= 23
using PropertiesRef = PropertyRef;
inline PropertyRef referTo(OperationName name, void *properties) {
  return {name.getOpPropertiesTypeID(), properties};
}
#else
using PropertiesRef = OpaqueProperties;
inline OpaqueProperties referTo(OperationName, void *properties) {
  return properties;
}
#endif

/// Creates an op with MLIR's own builders, in the form that isn't deprecated.
template <typename Op, typename... Args>
Op createWithMLIR(OpBuilder &builder, Location loc, Args &&...args) {
#if LLVM_VERSION_MAJOR >= 22
  return Op::create(builder, loc, std::forward<Args>(args)...);
#else
  return builder.create<Op>(loc, std::forward<Args>(args)...);
#endif
}

/// False where `APFloat::convert` would crash, or quietly give another number.
inline bool canConvert([[maybe_unused]] const APFloat &value,
                       [[maybe_unused]] const llvm::fltSemantics &semantics) {
#if LLVM_VERSION_MAJOR >= 20
  return (!value.isNegative() || APFloat::semanticsHasSignedRepr(semantics)) &&
         (!value.isZero() || APFloat::semanticsHasZero(semantics)) &&
         (!value.isNaN() || APFloat::semanticsHasNaN(semantics)) &&
         (!value.isInfinity() || APFloat::semanticsHasInf(semantics));
#else
  return true;
#endif
}

/// Before 22, a slice's type is inferred from its offsets and strides too,
/// which make no difference to it.
template <typename SliceOp>
Type inferSliceType(RankedTensorType source, ArrayRef<int64_t> sizes) {
#if LLVM_VERSION_MAJOR >= 22
  return SliceOp::inferResultType(source, sizes);
#else
  return SliceOp::inferResultType(source, sizes, sizes, sizes);
#endif
}

inline LogicalResult getStrides(MemRefType type,
                                SmallVectorImpl<int64_t> &strides,
                                int64_t &offset) {
#if LLVM_VERSION_MAJOR >= 20
  return type.getStridesAndOffset(strides, offset);
#else
  return getStridesAndOffset(type, strides, offset);
#endif
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_COMPAT_H
