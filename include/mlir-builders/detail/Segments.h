// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// How an op's one list of operands, results, regions or successors is shared
// among its fields of that kind.

#ifndef MLIR_BUILDERS_DETAIL_SEGMENTS_H
#define MLIR_BUILDERS_DETAIL_SEGMENTS_H

#include "mlir-builders/detail/State.h"

namespace mlir::builders::detail {

inline constexpr StringLiteral kOperandSegmentsName = "operandSegmentSizes";
inline constexpr StringLiteral kResultSegmentsName = "resultSegmentSizes";

/// The shares where at most one field varies in size, or all vary alike.
class EvenSplit {
public:
  EvenSplit(Fields fields, Kind kind, size_t total) {
    size_t singles = 0;
    size_t varying = 0;
    bool anyOptional = false;
    for (unsigned field = 0; field != fields.size(); ++field) {
      if (!fields.info(field).is(kind))
        continue;
      ++(fields.info(field).isSingle() ? singles : varying);
      anyOptional |= fields.info(field).has(kOptional);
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

/// Sets a field of any arity.
template <typename Range>
void assign(Fields fields, unsigned field, Range range) {
  if (fields.info(field).has(kVariadic))
    fields.setList(field, range);
  else
    fields.slot(field) = range.empty() ? 0 : toWord(range[0]);
}

/// Shares `all` out among the fields of `kind`: by `sizes` if there are any,
/// and else evenly. Returns false if the numbers don't add up.
template <typename Range>
bool distribute(Fields fields, Kind kind, Range all, ArrayRef<int32_t> sizes) {
  EvenSplit split(fields, kind, all.size());
  if (sizes.empty() && !split.fits)
    return false;
  for (unsigned field = 0; field != fields.size(); ++field) {
    if (!fields.info(field).is(kind))
      continue;
    size_t count = split.sizeOf(fields.info(field));
    if (!sizes.empty()) {
      count = sizes.front();
      sizes = sizes.drop_front();
    }
    if (count > all.size())
      return false;
    assign(fields, field, all.take_front(count));
    all = all.drop_front(count);
  }
  return all.empty();
}

/// How many values or types each field of `kind` holds.
template <typename Lazy>
LLVM_ATTRIBUTE_NOINLINE SmallVector<Later<int32_t, Lazy>>
segmentSizes(Fields fields, Kind kind) {
  SmallVector<Later<int32_t, Lazy>> sizes;
  for (unsigned field = 0; field != fields.size(); ++field)
    if (fields.info(field).is(kind))
      sizes.push_back(static_cast<int32_t>(fields.elements(field).size()));
  return sizes;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void checkSameSizes(Fields fields,
                                                               Kind kind) {
  size_t size = 0;
  bool isFirst = true;
  for (unsigned field = 0; field != fields.size(); ++field) {
    if (!fields.info(field).is(kind) || fields.info(field).isSingle())
      continue;
    if (!isFirst && size != fields.elements(field).size())
      fields.fail(field, "must be as long as the variadic ones before it");
    size = fields.elements(field).size();
    isFirst = false;
  }
}

/// Replaces all operands or all result types, keeping the segments.
template <typename Range>
void replaceAll(Fields fields, Kind kind, Range all) {
  auto sizes = segmentSizes<Range>(fields, kind);
  size_t total = 0;
  for (int32_t size : sizes)
    total += size;
  if (total != all.size())
    return fields.fail(
        fields.join({kind == Kind::Operand ? "allOperands" : "allResultTypes",
                     " was given ", Twine(all.size()).str(),
                     ", but the op has ", Twine(total).str()}));
  distribute(fields, kind, all, sizes);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_SEGMENTS_H
