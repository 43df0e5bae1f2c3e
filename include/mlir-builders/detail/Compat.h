// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hides the differences between commits of MLIR from the support headers. It
// tests for features, because MLIR's main branch changes its version number
// long before it changes its API.

#ifndef MLIR_BUILDERS_DETAIL_COMPAT_H
#define MLIR_BUILDERS_DETAIL_COMPAT_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Config/llvm-config.h"

#if __has_include("mlir/IR/ImplicitLocOpBuilder.h")
#include "mlir/IR/ImplicitLocOpBuilder.h"
#endif

namespace mlir::builders::detail {

/// `OpaqueProperties`, or the `PropertyRef` that replaced it.
using PropertiesRef =
    decltype(std::declval<Operation &>().getPropertiesStorage());

template <typename Name, typename Ref = PropertiesRef>
Ref referTo([[maybe_unused]] Name name, void *properties) {
  if constexpr (std::is_constructible_v<Ref, void *>)
    return Ref(properties);
  else
    return Ref(name.getOpPropertiesTypeID(), properties);
}

/// Detects whether `Op::create` exists and returns an `Op`. A hand-written
/// subclass of an op may only inherit a `create` that returns its base class.
template <typename Op, typename... Args>
using OwnCreate = std::enable_if_t<
    std::is_same_v<Op, decltype(Op::create(std::declval<OpBuilder &>(),
                                           std::declval<Location>(),
                                           std::declval<Args>()...))>>;

/// Creates an op with MLIR's own builders, in the form that isn't deprecated.
template <typename Op, typename... Args>
Op createWithMLIR(OpBuilder &builder, Location loc, Args &&...args) {
  if constexpr (llvm::is_detected<OwnCreate, Op, Args...>::value)
    return Op::create(builder, loc, std::forward<Args>(args)...);
  else
    return builder.create<Op>(loc, std::forward<Args>(args)...);
}

template <typename Float>
using FloatQueries = std::void_t<decltype(&Float::semanticsHasSignedRepr),
                                 decltype(&Float::semanticsHasZero),
                                 decltype(&Float::semanticsHasNaN),
                                 decltype(&Float::semanticsHasInf)>;

/// Returns false if converting `value` to `semantics` would crash
/// `APFloat::convert` or silently give a different number, as for a NaN in a
/// format that has none.
template <typename Float>
bool canConvert([[maybe_unused]] const Float &value,
                [[maybe_unused]] const llvm::fltSemantics &semantics) {
  if constexpr (llvm::is_detected<FloatQueries, Float>::value)
    return (!value.isNegative() || Float::semanticsHasSignedRepr(semantics)) &&
           (!value.isZero() || Float::semanticsHasZero(semantics)) &&
           (!value.isNaN() || Float::semanticsHasNaN(semantics)) &&
           (!value.isInfinity() || Float::semanticsHasInf(semantics));
  else
    return true;
}

template <typename SliceOp>
using InfersFromSizes = decltype(SliceOp::inferResultType(
    std::declval<RankedTensorType>(), std::declval<ArrayRef<int64_t>>()));

/// Infers the result type of a slice op. Before MLIR 22, `inferResultType` also
/// takes offsets and strides. They don't affect the type, so `sizes` is passed
/// for them too.
template <typename SliceOp>
Type inferSliceType(RankedTensorType source, ArrayRef<int64_t> sizes) {
  if constexpr (llvm::is_detected<InfersFromSizes, SliceOp>::value)
    return SliceOp::inferResultType(source, sizes);
  else
    return SliceOp::inferResultType(source, sizes, sizes, sizes);
}

template <typename MemRef>
using StridesMember = decltype(std::declval<MemRef>().getStridesAndOffset());

template <typename MemRef>
LogicalResult getStrides(MemRef type, SmallVectorImpl<int64_t> &strides,
                         int64_t &offset) {
  if constexpr (llvm::is_detected<StridesMember, MemRef>::value)
    return type.getStridesAndOffset(strides, offset);
  else
    return getStridesAndOffset(type, strides, offset);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_COMPAT_H
