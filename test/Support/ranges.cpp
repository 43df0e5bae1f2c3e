// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// MLIR's ranges have conversions of their own, which must not compete with
// those of a setter's parameter.

// RUN: %check-cxx %s

#include "mlir-builders/Builders.h"

using namespace mlir;
using namespace mlir::builders::detail;

template <typename Parameter, typename... Arguments>
constexpr bool kAccepts =
    (... && (std::is_convertible_v<Arguments, Parameter> &&
             std::is_convertible_v<Arguments &, Parameter> &&
             std::is_convertible_v<const Arguments &, Parameter>));

template <typename Parameter>
constexpr bool kAcceptsValues =
    kAccepts<Parameter, ValueRange, OperandRange, ResultRange,
             Block::BlockArgListType, SmallVector<Value>, ArrayRef<Value>>;

template <typename Parameter>
constexpr bool kAcceptsTypes =
    kAccepts<Parameter, TypeRange, SmallVector<Type>, ArrayRef<Type>,
             ValueTypeRange<ValueRange>, ValueTypeRange<OperandRange>,
             ValueTypeRange<ResultRange>>;

static_assert(kAcceptsValues<Values> && kAcceptsValues<Mixed>);
static_assert(kAcceptsTypes<Types> && kAcceptsTypes<Body>);
static_assert(kAccepts<Values, llvm::iterator_range<OperandRange::iterator>>);
static_assert(kAccepts<Groups, OperandRangeRange, ArrayRef<ValueRange>>);
static_assert(!kAccepts<Values, TypeRange>);
