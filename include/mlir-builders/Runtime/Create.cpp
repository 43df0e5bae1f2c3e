// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The part of op creation that is the same for all ops: it infers the result
// types, builds the attribute dictionary, and calls `Operation::create`. Each
// op's generated `createOp` calls it through detail/Engine/Parts.h. No
// `OperationState` is used, because that would allocate the properties and copy
// every list once more.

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

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API Operation *
failAsMissing(State &state) {
  for (unsigned field = 0; field != state.numFields(); ++field)
    if (isMissing(state, field) && state.about(field).kind != Kind::Result &&
        state.about(field).kind != Kind::Region)
      failAsNull(state, field);
  return nullptr;
}

template <typename T>
int32_t copyElements(const State &state, unsigned field, T *out) {
  ArrayRef<Word> list = state.list(field);
  for (Word word : list)
    new (static_cast<void *>(out++)) T(fromWord<T>(word));
  return static_cast<int32_t>(list.size());
}

MLIR_BUILDERS_DETAIL_API int32_t copyList(const State &state, unsigned field,
                                          Value *out) {
  return copyElements(state, field, out);
}

MLIR_BUILDERS_DETAIL_API int32_t copyList(const State &state, unsigned field,
                                          Type *out) {
  return copyElements(state, field, out);
}

MLIR_BUILDERS_DETAIL_API int32_t copyList(const State &state, unsigned field,
                                          Block **out) {
  return copyElements(state, field, out);
}

MLIR_BUILDERS_DETAIL_COLD inline void checkSameSizes(State &state, Kind kind) {
  std::optional<size_t> size;
  for (unsigned field = 0; field != state.numFields(); ++field) {
    if (!state.about(field).is(kind) || state.about(field).isSingle())
      continue;
    if (size && *size != elementsOf(state, field).size())
      fail(state, field,
           "must have as many elements as the variadic fields before it");
    size = elementsOf(state, field).size();
  }
}

/// The sizes of the results' segments are not known until they have been
/// inferred, so the dictionary for inference leaves them out.
LLVM_ATTRIBUTE_NOINLINE inline DictionaryAttr
makeDictionary(Draft &draft, bool withResultSizes) {
  State &state = draft.state;
  unsigned flags = state.info->flags;
  if (!(flags & kUsesDictionary) &&
      (!state.extras || state.extras->discardable.empty()))
    return draft.noAttributes;
  NamedAttrList attributes = discardableAttrs(state);
  if (!(flags & kUsesDictionary))
    return attributes.getDictionary(state.context());
  for (unsigned field = 0; field != state.numFields(); ++field)
    if (state.about(field).has(kInDictionary) && state.has(field))
      attributes.append(storedName(draft, field), state.get<Attribute>(field));
  auto addSizes = [&](StringRef name, Kind kind) {
    attributes.append(name, DenseI32ArrayAttr::get(state.context(),
                                                   segmentSizes(state, kind)));
  };
  if (flags & kSegmentsInDictionary && flags & kOperandSegments)
    addSizes(kOperandSegmentsName, Kind::Operand);
  if (flags & kSegmentsInDictionary && flags & kResultSegments &&
      withResultSizes)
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

inline void runInference(Draft &draft, ValueRange operands, void *properties) {
  State &state = draft.state;
  if (state.info->flags & kSameOperandSizes)
    checkSameSizes(state, Kind::Operand);
  if (!checkBeforeUse(draft))
    return;
  if (std::optional<unsigned> region = findUnfinishedRegion(draft))
    return fail(state, *region,
                "has no terminator yet, so the result type must be given");
  // Inference may read an attribute that has only its default.
  PropertiesRef reference = referTo(*draft.name, properties);
  if (properties)
    draft.name->populateDefaultProperties(reference);
  if (!inferResults(draft, state.loc, operands,
                    makeDictionary(draft, /*withResultSizes=*/false),
                    reference))
    fail(state, "its result types could not be inferred");
}

inline ValueRange operandsIn(const Draft &draft, size_t count) {
  return ValueRange(reinterpret_cast<const Value *>(draft.room.data()), count);
}

MLIR_BUILDERS_DETAIL_API Word *
inferUnsetResults(Draft &draft, size_t numOperands, void *properties) {
  State &state = draft.state;
  const OpInfo &info = *state.info;
  if (info.functions.infer)
    runInference(draft, operandsIn(draft, numOperands), properties);
  for (unsigned field = info.firstResult(); field != info.firstRegion();
       ++field)
    if (isMissing(state, field))
      failAsNull(state, field);
  return hasFailed(state) ? nullptr : draft.makeRoom();
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *
createOperation(Draft &draft, size_t numOperands, size_t numResults,
                void *properties, DictionaryAttr attributes) {
  const Word *types = draft.room.data() + numOperands;
  return Operation::create(
      draft.state.loc, *draft.name,
      TypeRange(reinterpret_cast<const Type *>(types), numResults),
      operandsIn(draft, numOperands), attributes,
      referTo(*draft.name, properties), draft.successors, draft.regions.size());
}

/// Creates an op that needs uncommon steps, such as an attribute dictionary or
/// successors. This is a separate function so that the fast path in
/// `createFromRoom` has no registers to save.
LLVM_ATTRIBUTE_NOINLINE inline Operation *
createUnusualOp(Draft &draft, size_t numOperands, size_t numResults,
                size_t numSuccessors, void *properties) {
  State &state = draft.state;
  if (state.info->flags & kSameOperandSizes)
    checkSameSizes(state, Kind::Operand);
  if (state.info->flags & kSameResultSizes)
    checkSameSizes(state, Kind::Result);
  if (hasFailed(state))
    return nullptr;
  const Word *blocks = draft.room.data() + numOperands + numResults;
  if (numSuccessors)
    draft.successors =
        ArrayRef(reinterpret_cast<Block *const *>(blocks), numSuccessors);
  return createOperation(draft, numOperands, numResults, properties,
                         makeDictionary(draft, /*withResultSizes=*/true));
}

MLIR_BUILDERS_DETAIL_API Operation *
createFromRoom(Draft &draft, size_t numOperands, size_t numResults,
               size_t numSuccessors, void *properties) {
  constexpr unsigned kUnusual =
      kSameOperandSizes | kSameResultSizes | kUsesDictionary;
  if (draft.state.info->flags & kUnusual || draft.state.extras || numSuccessors)
    return createUnusualOp(draft, numOperands, numResults, numSuccessors,
                           properties);
  return createOperation(draft, numOperands, numResults, properties,
                         draft.noAttributes);
}

} // namespace mlir::builders::detail
