// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Calls Operation::create itself, with the properties on the stack: an
// OperationState would put them on the heap, and copy everything once more.

#ifndef MLIR_BUILDERS_DETAIL_CREATE_H
#define MLIR_BUILDERS_DETAIL_CREATE_H

#include "mlir-builders/detail/ResultTypes.h"

namespace mlir::builders::detail {

/// Whether a field must be set, and isn't.
inline bool isMissing(unsigned flags, Word word) {
  return !word && !(flags & (kOptional | kVariadic | kExtra | kMayBeEmpty));
}

inline DictionaryAttr discardableOrEmpty(Fields fields) {
  DictionaryAttr given = fields.state().discardable;
  return given ? given : DictionaryAttr::getWithSorted(fields.context(), {});
}

/// Returns the end of what it wrote.
template <typename T>
T *copyList(const Word *sized, T *out) {
  // No list holds a null, but the test keeps this short loop from being
  // vectorized.
  for (size_t i = 1, size = sized[0]; i <= size && sized[i]; ++i)
    new (out++) T(fromWord<T>(sized[i]));
  return out;
}

/// Writes the operands to `out`, and their segments' sizes to `sizes`. Returns
/// their end, or null if an operand, attribute or property is missing. It is
/// out of line and calls nothing, so that it all stays in registers.
template <bool WithSizes>
LLVM_ATTRIBUTE_NOINLINE Value *gatherOperands(Fields fields, Value *out,
                                              [[maybe_unused]] int32_t *sizes) {
  const Word *slot = &fields.slot(0);
  for (const FieldInfo *info = fields.info().fields,
                       *end = info + fields.info().firstResult;
       info != end; ++info, ++slot) {
    Word word = *slot;
    if (!word && LLVM_UNLIKELY(info->isSingle()))
      return nullptr;
    if (info->kind != Kind::Operand)
      continue;
    Value *start = out;
    if (word && LLVM_LIKELY(!info->has(kVariadic)))
      new (out++) Value(fromWord<Value>(word));
    else if (word)
      out = copyList(fromWord<const Word *>(word), out);
    if constexpr (WithSizes)
      *sizes++ = static_cast<int32_t>(out - start);
  }
  return out;
}

MLIR_BUILDERS_LAZY Value *gatherOperands(Fields fields, Value *out,
                                         int32_t *sizes) {
  return sizes ? gatherOperands<true>(fields, out, sizes)
               : gatherOperands<false>(fields, out, sizes);
}

/// Room for all of an op's operands and result types.
class GatherBuffer {
public:
  MLIR_BUILDERS_LAZY Value *get(Fields fields) {
    return reinterpret_cast<Value *>(
        LLVM_LIKELY(fields.maxElements() <= kBlockWords)
            ? stack
            : fields.allocateOnHeap(fields.maxElements()));
  }

private:
  Word stack[kBlockWords];
};

/// Says why `gatherOperands` failed.
MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD void reportNullArgument(Fields fields) {
  unsigned field = 0;
  while (fields.has(field) || !fields.info(field).isSingle())
    ++field;
  fields.failAsNull(field);
}

/// Creates the op, in no block and with empty regions. Returns null on failure.
/// It serves an op with at most one result field, no successors, no segments
/// but its operands', and nothing of its own in its dictionary.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *
create(Draft &draft, void *properties, int32_t *operandSegments = nullptr) {
  const Fields fields = draft;
  const OpInfo &op = fields.info();
  GatherBuffer buffer;
  Value *first = buffer.get(fields);
  Value *endOfOperands = gatherOperands(fields, first, operandSegments);
  if (LLVM_UNLIKELY(!endOfOperands)) {
    reportNullArgument(fields);
    return nullptr;
  }
  Later<ValueRange, Lazy> operands(first, endOfOperands - first);
  DictionaryAttr attributes = discardableOrEmpty(fields);

  auto *types = reinterpret_cast<Type *>(endOfOperands);
  Type *endOfTypes = types;
  if (op.numResults) {
    const FieldInfo &result = op.fields[op.firstResult];
    Word word = fields.slot(op.firstResult);
    if (!word && result.sameTypeAs >= 0)
      word = toWord(typeOf(fields, result.sameTypeAs));
    if (!word && (op.infer || result.isSingle())) {
      completeResults(draft, operands, attributes, properties);
      if (fields.hasFailed())
        return nullptr;
      word = fields.slot(op.firstResult);
      // Inference may give more types than there was room for.
      if (result.has(kVariadic))
        endOfTypes = types =
            fields.allocateArray<Type>(fields.list(op.firstResult).size());
    }
    if (word && result.has(kVariadic))
      endOfTypes = copyList(fromWord<const Word *>(word), types);
    else if (word)
      new (endOfTypes++) Type(fromWord<Type>(word));
  }
  // All its bits are zero. With a tag, clang would write it in two halves and
  // read it as one, which stalls the processor.
  Later<BlockRange, Lazy> noSuccessors(static_cast<BlockOperand *>(nullptr), 0);
  return Operation::create(fields.loc(), fields.name(),
                           TypeRange(types, endOfTypes - types), operands,
                           attributes, referTo(fields.name(), properties),
                           noSuccessors, draft.regions.size());
}

MLIR_BUILDERS_LAZY Operation *createOp(Draft &draft) {
  auto createWith = draft.info().create;
  return createWith ? createWith(draft) : create(draft, nullptr);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CREATE_H
