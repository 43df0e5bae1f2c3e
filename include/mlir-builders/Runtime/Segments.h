// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Converts between an op's flat list of operands, results, regions or
// successors and its ODS fields, each of which holds one segment of that list.
// `from` and `allOperands` use it to split a list, and the build uses it to
// compute `operandSegmentSizes` and `resultSegmentSizes`.

#ifndef MLIR_BUILDERS_RUNTIME_SEGMENTS_H
#define MLIR_BUILDERS_RUNTIME_SEGMENTS_H

#include "mlir-builders/Runtime/Extras.h"

namespace mlir::builders::detail {

/// Computes the segment sizes of an op that doesn't store them. Such an op has
/// at most one optional or variadic field, or all of them have the same size.
class EvenSplit {
public:
  EvenSplit(const State &state, Kind kind, size_t total) {
    size_t singles = 0;
    size_t varying = 0;
    bool anyOptional = false;
    for (unsigned field = 0; field != state.numFields(); ++field) {
      if (!state.about(field).is(kind))
        continue;
      ++(state.about(field).isSingle() ? singles : varying);
      anyOptional |= state.about(field).has(kOptional);
    }
    share = varying && total > singles ? (total - singles) / varying : 0;
    fits = singles + share * varying == total && !(anyOptional && share > 1);
  }

  size_t sizeOf(const FieldInfo &field) const {
    return field.isSingle() ? 1 : share;
  }

  bool fits;

private:
  size_t share;
};

/// Splits `all` among the fields of `kind`, according to `sizes` or, if that is
/// empty, to an `EvenSplit`. Returns false if the sizes don't add up.
template <typename Range>
bool distribute(State &state, Kind kind, Range all, ArrayRef<int32_t> sizes) {
  EvenSplit split(state, kind, all.size());
  if (sizes.empty() && !split.fits)
    return false;
  for (unsigned field = 0; field != state.numFields(); ++field) {
    if (!state.about(field).is(kind))
      continue;
    size_t count = split.sizeOf(state.about(field));
    if (!sizes.empty()) {
      count = sizes.front();
      sizes = sizes.drop_front();
    }
    if (count > all.size())
      return false;
    assign(state, field, all.take_front(count));
    all = all.drop_front(count);
  }
  return all.empty();
}

/// How many values or types each field of `kind` holds.
LLVM_ATTRIBUTE_NOINLINE inline SmallVector<int32_t>
segmentSizes(const State &state, Kind kind) {
  SmallVector<int32_t> sizes;
  for (unsigned field = 0; field != state.numFields(); ++field)
    if (state.about(field).is(kind))
      sizes.push_back(static_cast<int32_t>(elementsOf(state, field).size()));
  return sizes;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_SEGMENTS_H
