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

/// The dictionary of an op that keeps some of its own attributes there.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE DictionaryAttr makeDictionary(
    Draft &draft, bool withOperandSegments, bool withResultSegments) {
  NamedAttrList attributes(draft.state().discardable);
  for (unsigned field = 0; field != draft.size(); ++field)
    if (draft.info(field).has(kInDictionary) && draft.has(field))
      attributes.append(draft.storedName(field), draft.get<Attribute>(field));
  auto addSizes = [&](StringRef name, Kind kind) {
    attributes.append(name,
                      DenseI32ArrayAttr::get(draft.context(),
                                             segmentSizes<Lazy>(draft, kind)));
  };
  if (withOperandSegments)
    addSizes(kOperandSegmentsName, Kind::Operand);
  if (withResultSegments)
    addSizes(kResultSegmentsName, Kind::Result);
  draft.name().populateDefaultAttrs(attributes);
  return attributes.getDictionary(draft.context());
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

/// `create` for any op, and the one that explains a failure.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *
createInGeneral(Draft &draft, void *properties, int32_t *operandSegments,
                int32_t *resultSegments) {
  const OpInfo &op = draft.info();
  SmallVector<Later<Block *, Lazy>> successors;
  for (unsigned field = 0; field != op.numFields; ++field) {
    Kind kind = op.fields[field].kind;
    if (kind != Kind::Region && kind != Kind::Result &&
        isMissing(op.fields[field].flags, draft.slot(field)))
      draft.failAsNull(field);
    if (kind == Kind::Successor)
      for (Word word : draft.elements(field))
        successors.push_back(fromWord<Block *>(word));
  }
  if (op.flags & kSameOperandSizes)
    checkSameSizes(draft, Kind::Operand);
  if (draft.hasFailed())
    return nullptr;

  alignas(Value) char stack[kBlockWords * sizeof(Value)];
  auto *first = reinterpret_cast<Value *>(stack);
  if (draft.maxElements() > kBlockWords)
    first = reinterpret_cast<Value *>(draft.allocate(draft.maxElements()));
  Value *endOfOperands = gatherOperands(draft, first, operandSegments);
  ValueRange operands(first, endOfOperands - first);

  // Segment sizes that the properties have no place for are attributes.
  bool sizesAreAttribute = op.flags & kOperandSegments && !operandSegments;
  DictionaryAttr attributes =
      op.flags & kUsesDictionary
          ? makeDictionary(draft, sizesAreAttribute, false)
          : discardableOrEmpty(draft);
  completeResults(draft, operands, attributes, properties);
  if (op.flags & kSameResultSizes)
    checkSameSizes(draft, Kind::Result);
  if (resultSegments)
    llvm::copy(segmentSizes<Lazy>(draft, Kind::Result), resultSegments);
  else if (op.flags & kResultSegments)
    attributes = makeDictionary(draft, sizesAreAttribute, true);
  if (draft.hasFailed())
    return nullptr;

  SmallVector<Later<Type, Lazy>> types;
  for (unsigned i = 0; i != op.numResults; ++i)
    for (Word word : draft.elements(op.firstResult + i))
      types.push_back(fromWord<Type>(word));
  return Operation::create(
      draft.loc(), draft.name(), TypeRange(types.data(), types.size()),
      operands, attributes, properties,
      BlockRange(successors.data(), successors.size()), draft.regions.size());
}

/// Creates the op, in no block and with empty regions. Returns null on failure.
/// This is the short way, for an op with a result type at hand or none.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *
create(Draft &draft, void *properties, int32_t *operandSegments = nullptr,
       int32_t *resultSegments = nullptr) {
  const Fields fields = draft;
  const OpInfo &op = fields.info();
  if (LLVM_UNLIKELY(op.flags & kUnusual || fields.maxElements() > kBlockWords))
    return createInGeneral(draft, properties, operandSegments, resultSegments);

  alignas(Value) char stack[kBlockWords * sizeof(Value)];
  auto *operands = reinterpret_cast<Value *>(stack);
  Value *endOfOperands = gatherOperands(fields, operands, operandSegments);
  if (LLVM_UNLIKELY(!endOfOperands))
    return createInGeneral(draft, properties, operandSegments, nullptr);

  auto *types = reinterpret_cast<Type *>(endOfOperands);
  Type *endOfTypes = types;
  if (op.numResults) {
    const FieldInfo &result = op.fields[op.firstResult];
    Word word = fields.slot(op.firstResult);
    if (!word && result.sameTypeAs >= 0)
      word = toWord(typeOf(fields, result.sameTypeAs));
    if (word && result.has(kVariadic))
      endOfTypes = copyList(fromWord<const Word *>(word), types);
    else if (word)
      new (endOfTypes++) Type(fromWord<Type>(word));
    else if (op.infer || result.isSingle())
      return createInGeneral(draft, properties, operandSegments, nullptr);
  }
  DictionaryAttr attributes = discardableOrEmpty(fields);
  return Operation::create(
      fields.loc(), fields.name(), TypeRange(types, endOfTypes - types),
      ValueRange(operands, endOfOperands - operands), attributes, properties,
      BlockRange(static_cast<Block **>(nullptr), 0), draft.regions.size());
}

MLIR_BUILDERS_LAZY Operation *createOp(Draft &draft) {
  auto withProperties = draft.info().withProperties;
  return withProperties ? withProperties(draft) : create(draft, nullptr);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CREATE_H
