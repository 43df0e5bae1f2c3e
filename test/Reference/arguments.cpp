// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a setter must refuse, beside the nearest thing that it must take.

// RUN: %check-cxx %s

#include "Inputs/ReferenceOps.h"
#include "mlir-builders/Arith.h"

using namespace mlir;

/// The `Op` builder that `make` returns.
template <typename Op>
using Fresh = decltype(builders::make<Op>(std::declval<OpBuilder &>(),
                                          std::declval<Location>()));

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define DETECTOR(Name, Op, setter)                                             \
  template <typename T>                                                        \
  using Name = decltype(std::declval<Fresh<Op>>().setter(std::declval<T>()))
// NOLINTEND(bugprone-macro-parentheses)

template <template <typename...> class Setter, typename T>
constexpr bool takes = llvm::is_detected<Setter, T>::value;

// Nothing says whether a bare 1 is an i32, an index or a float.
DETECTOR(ConstantValue, arith::ConstantOp, value);
static_assert(takes<ConstantValue, IntegerAttr>);
static_assert(!takes<ConstantValue, int> && !takes<ConstantValue, double>);

DETECTOR(IndexValue, arith::ConstantIndexOp, value);
static_assert(takes<IndexValue, int> && !takes<IndexValue, double>);

DETECTOR(WarpSize, WarpOp, warpSize);
static_assert(takes<WarpSize, int> && takes<WarpSize, size_t>);
static_assert(!takes<WarpSize, double> && !takes<WarpSize, bool>);
static_assert(takes<WarpSize, IntegerAttr> && !takes<WarpSize, StringAttr>);

DETECTOR(Transposed, gpu::SubgroupMmaComputeOp, aTranspose);
static_assert(takes<Transposed, bool> && takes<Transposed, UnitAttr>);
static_assert(!takes<Transposed, int> && !takes<Transposed, const char *>);

DETECTOR(ModeA, gpu::SDDMMOp, modeA);
static_assert(takes<ModeA, gpu::TransposeMode>);
static_assert(!takes<ModeA, int> && !takes<ModeA, gpu::Dimension>);

DETECTOR(OpA, gpu::SubgroupMmaComputeOp, opA);
static_assert(takes<OpA, Value> && takes<OpA, gpu::SubgroupMmaLoadMatrixOp>);
static_assert(!takes<OpA, Type> && !takes<OpA, int> && !takes<OpA, ValueRange>);

// MLIR's ranges bring conversions of their own, which must not compete.
DETECTOR(Args, WarpOp, args);
static_assert(takes<Args, ValueRange> && takes<Args, const ValueRange &>);
static_assert(takes<Args, OperandRange> && takes<Args, ResultRange>);
static_assert(takes<Args, Block::BlockArgListType>);
static_assert(takes<Args, SmallVector<Value>> && takes<Args, ArrayRef<Value>>);
static_assert(takes<Args, std::vector<Value> &>);
static_assert(takes<Args, llvm::iterator_range<ValueRange::iterator>>);
static_assert(!takes<Args, TypeRange> && !takes<Args, Type>);

DETECTOR(Results, WarpOp, results);
static_assert(takes<Results, TypeRange> && takes<Results, ArrayRef<Type>>);
static_assert(takes<Results, ValueTypeRange<ValueRange>>);
static_assert(takes<Results, ValueTypeRange<ResultRange>>);
static_assert(takes<Results, SmallVector<Type>> && takes<Results, IndexType>);

DETECTOR(Positions, UnPackOp, innerDimsPos);
static_assert(takes<Positions, std::vector<int>>);
static_assert(!takes<Positions, std::vector<double>>);
static_assert(!takes<Positions, DenseI32ArrayAttr>);

DETECTOR(Tiles, UnPackOp, mixedInnerTiles);
static_assert(takes<Tiles, ValueRange> && !takes<Tiles, TypeRange>);
