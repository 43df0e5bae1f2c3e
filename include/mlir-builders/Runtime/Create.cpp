// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The last step of a build: collects the operands, attributes and result types
// from the state, and calls Operation::create. It keeps the properties on the
// stack. An OperationState would allocate them, and copy every list once more.

#include "mlir-builders/Runtime/Draft.h"
#include "mlir-builders/Runtime/Segments.h"

namespace mlir::builders::detail {

/// The attribute's name in the IR. The registered op already has its
/// attributes' names as StringAttrs, which is cheaper than uniquing one.
MLIR_BUILDERS_DETAIL_API StringAttr storedName(const Draft &draft,
                                               unsigned field) {
  StringRef wanted = draft.state.about(field).storedAs;
  if (draft.name)
    for (StringAttr known : draft.name->getAttributeNames())
      if (known.getValue() == wanted)
        return known;
  return StringAttr::get(draft.state.context(), wanted);
}

template <typename T>
LLVM_ATTRIBUTE_ALWAYS_INLINE void
appendElements(const State &state, unsigned field, SmallVectorImpl<T> &out) {
  if (!state.about(field).has(kVariadic))
    return out.push_back(fromWord<T>(state.slot(field)));
  for (Word word : state.list(field))
    out.push_back(fromWord<T>(word));
}

/// Writes the operands to `out`, and returns their end. Returns null if an
/// operand, attribute or property is missing.
LLVM_ATTRIBUTE_NOINLINE inline Value *gatherOperands(State &state, Value *out,
                                                     int32_t *sizes) {
  const FieldInfo *fields = state.info->fields;
  const Word *slots = state.slots();
  for (unsigned field = 0, end = state.info->numArguments; field != end;
       ++field) {
    const FieldInfo &about = fields[field];
    Word slot = slots[field];
    if (LLVM_UNLIKELY(!slot && about.mustBeSet)) {
      failAsNull(state, field);
      return nullptr;
    }
    if (!about.is(Kind::Operand))
      continue;
    Value *start = out;
    if (slot && !about.has(kVariadic))
      new (out++) Value(fromWord<Value>(slot));
    else if (slot)
      for (Word word : state.list(field))
        new (out++) Value(fromWord<Value>(word));
    if (sizes)
      *sizes++ = static_cast<int32_t>(out - start);
  }
  return out;
}

/// Also checks that the attributes which hints declare are set, since they
/// follow the successors in the table.
LLVM_ATTRIBUTE_NOINLINE inline void
gatherSuccessors(State &state, SmallVectorImpl<Block *> &blocks,
                 BlockRange &successors) {
  for (unsigned field = state.info->firstSuccessor();
       field != state.numFields(); ++field) {
    if (isMissing(state, field))
      failAsNull(state, field);
    else if (state.about(field).kind == Kind::Successor)
      appendElements(state, field, blocks);
  }
  successors = blocks;
}

MLIR_BUILDERS_DETAIL_COLD inline void checkSameSizes(State &state, Kind kind) {
  std::optional<size_t> size;
  for (unsigned field = 0; field != state.numFields(); ++field) {
    if (!state.about(field).is(kind) || state.about(field).isSingle())
      continue;
    if (size && *size != elementsOf(state, field).size())
      fail(state, field, "must be as long as the variadic ones before it");
    size = elementsOf(state, field).size();
  }
}

/// The op's attribute dictionary. It includes the segment sizes if the op
/// doesn't keep those in its properties.
LLVM_ATTRIBUTE_NOINLINE inline DictionaryAttr
makeDictionary(Draft &draft, bool withOperandSizes, bool withResultSizes) {
  State &state = draft.state;
  NamedAttrList attributes = discardableAttrs(state);
  if (!(state.info->flags & kUsesDictionary))
    return attributes.getDictionary(state.context());
  for (unsigned field = 0; field != state.numFields(); ++field)
    if (state.about(field).has(kInDictionary) && state.has(field))
      attributes.append(storedName(draft, field), state.get<Attribute>(field));
  auto addSizes = [&](StringRef name, Kind kind) {
    attributes.append(name, DenseI32ArrayAttr::get(state.context(),
                                                   segmentSizes(state, kind)));
  };
  if (withOperandSizes)
    addSizes(kOperandSegmentsName, Kind::Operand);
  if (withResultSizes)
    addSizes(kResultSegmentsName, Kind::Result);
  draft.name->populateDefaultAttrs(attributes);
  return attributes.getDictionary(state.context());
}

MLIR_BUILDERS_DETAIL_API std::optional<unsigned>
findUnfinishedRegion(const Draft &draft) {
  const OpInfo &info = *draft.state.info;
  if (!(info.flags & kInfersByHand) || draft.regions.empty() ||
      draft.name->hasTrait<OpTrait::NoTerminator>())
    return std::nullopt;
  unsigned field = info.firstRegion();
  for (Region *region : draft.regions) {
    if (region->empty() && !draft.state.about(field).has(kMayBeEmpty))
      return field;
    for (Block &block : *region)
      if (!block.mightHaveTerminator())
        return field;
    field += !draft.state.about(field).has(kVariadic);
  }
  return std::nullopt;
}

/// The inferReturnTypes that mlir-tblgen generates indexes the operands by
/// their position in ODS, which is wrong after an optional or variadic one. So
/// it is given a list with exactly one value for each ODS operand.
MLIR_BUILDERS_DETAIL_COLD inline SmallVector<Value>
oneOperandForEachField(State &state, Value filler) {
  SmallVector<Value> operands;
  for (unsigned field = 0; field != state.info->numArguments; ++field) {
    if (!state.about(field).is(Kind::Operand))
      continue;
    ArrayRef<Word> elements = elementsOf(state, field);
    if (state.about(field).has(kInferredAsSingle) && elements.size() != 1)
      fail(state, field,
           "doesn't hold exactly one value, so the result type must be given");
    operands.push_back(elements.empty() ? filler
                                        : fromWord<Value>(elements[0]));
  }
  return operands;
}

MLIR_BUILDERS_DETAIL_API bool
inferResults(Draft &draft, std::optional<Location> loc, ValueRange operands,
             DictionaryAttr attributes, PropertiesRef properties) {
  State &state = draft.state;
  SmallVector<Value, 0> byPosition;
  if (state.info->flags & kInfersByPosition && !operands.empty()) {
    byPosition = oneOperandForEachField(state, operands[0]);
    operands = byPosition;
  }
  SmallVector<Type> types;
  if (hasFailed(state) || failed(state.info->functions.infer(
                              state.context(), loc, operands, attributes,
                              properties, draft.regions, types)))
    return false;
  EvenSplit split(state, Kind::Result, types.size());
  ArrayRef<Type> rest = types;
  for (unsigned field = state.info->firstResult();
       split.fits && field != state.info->firstRegion(); ++field) {
    size_t count = split.sizeOf(state.about(field));
    if (!state.has(field))
      assign(state, field, rest.take_front(count));
    rest = rest.drop_front(count);
  }
  return split.fits;
}

LLVM_ATTRIBUTE_NOINLINE inline void inferUnsetResults(Draft &draft,
                                                      ValueRange operands,
                                                      DictionaryAttr attributes,
                                                      void *properties) {
  State &state = draft.state;
  if (!checkBeforeUse(draft))
    return;
  if (std::optional<unsigned> region = findUnfinishedRegion(draft))
    return fail(state, *region,
                "has no terminator yet, so the result type must be given");
  // Inference may read an attribute that has only its default.
  PropertiesRef reference = referTo(*draft.name, properties);
  if (properties)
    draft.name->populateDefaultProperties(reference);
  if (!inferResults(draft, state.loc, operands, attributes, reference))
    fail(state, "its result types could not be inferred");
}

/// Infers the result types that are unset, and appends them all.
LLVM_ATTRIBUTE_ALWAYS_INLINE void
gatherResults(Draft &draft, ValueRange operands, DictionaryAttr attributes,
              void *properties, SmallVectorImpl<Type> &types) {
  State &state = draft.state;
  const OpInfo &info = *state.info;
  bool mayInfer = info.functions.infer;
  for (unsigned field = info.firstResult(); field != info.firstRegion();
       ++field) {
    int source = state.about(field).sameTypeAs;
    if (!state.has(field) && source != FieldInfo::kNoField)
      store(state, field, typeOf(state, source));
    else if (!state.has(field) && std::exchange(mayInfer, false))
      inferUnsetResults(draft, operands, attributes, properties);
    if (state.has(field))
      appendElements(state, field, types);
    else if (isMissing(state, field))
      failAsNull(state, field);
  }
}

MLIR_BUILDERS_DETAIL_API Operation *create(Draft &draft, void *properties,
                                           int32_t *operandSizes,
                                           int32_t *resultSizes) {
  State &state = draft.state;
  const OpInfo &info = *state.info;
  // Each operand takes a word of the state, so this is enough room.
  SmallVector<Word, 96> room;
  room.resize_for_overwrite(state.numFields() + state.lists.size());
  auto *firstOperand = reinterpret_cast<Value *>(room.data());
  Value *endOfOperands = gatherOperands(state, firstOperand, operandSizes);
  if (!endOfOperands)
    return nullptr;
  // A default BlockRange sets a tag bit with a one-byte store, which stalls the
  // load that passes the range on. This empty range has no tag.
  BlockRange successors(static_cast<BlockOperand *>(nullptr), 0);
  SmallVector<Block *, 4> blocks;
  if (LLVM_UNLIKELY(info.numSuccessors || info.flags & kUsesDictionary))
    gatherSuccessors(state, blocks, successors);
  if (info.flags & kSameOperandSizes)
    checkSameSizes(state, Kind::Operand);

  bool operandSizesAreAttribute =
      info.flags & kOperandSegments && !operandSizes;
  DictionaryAttr attributes =
      state.extras || info.flags & kUsesDictionary
          ? makeDictionary(draft, operandSizesAreAttribute, false)
          : DictionaryAttr::getWithSorted(state.context(), {});

  ValueRange operandRange(firstOperand, endOfOperands - firstOperand);
  SmallVector<Type, 8> types;
  gatherResults(draft, operandRange, attributes, properties, types);
  if (info.flags & kSameResultSizes)
    checkSameSizes(state, Kind::Result);
  if (resultSizes)
    llvm::copy(segmentSizes(state, Kind::Result), resultSizes);
  else if (info.flags & kResultSegments)
    attributes = makeDictionary(draft, operandSizesAreAttribute, true);
  if (hasFailed(state))
    return nullptr;

  return Operation::create(state.loc, *draft.name,
                           TypeRange(types.data(), types.size()), operandRange,
                           attributes, referTo(*draft.name, properties),
                           successors, draft.regions.size());
}

} // namespace mlir::builders::detail
