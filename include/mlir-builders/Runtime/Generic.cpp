// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads an op's flat lists into the state of a builder for another class of op,
// and so trusts nothing about them.

#include "mlir-builders/Runtime/OpNames.h"
#include "mlir-builders/Runtime/Regions.h"
#include "mlir-builders/Runtime/Segments.h"
#include "mlir-builders/Runtime/StandIn.h"

namespace mlir::builders::detail {

inline SmallVector<unsigned> fieldsOfKind(const State &state, Kind kind) {
  SmallVector<unsigned> fields;
  for (unsigned field = 0; field != state.numFields(); ++field)
    if (state.about(field).is(kind))
      fields.push_back(field);
  return fields;
}

inline bool areValidShares(const State &state, ArrayRef<unsigned> fields,
                           ArrayRef<int32_t> shares, size_t total) {
  if (shares.size() != fields.size())
    return false;
  size_t sum = 0;
  for (size_t i = 0; i != fields.size(); ++i) {
    if (shares[i] < 0 ||
        (shares[i] > 1 && !state.about(fields[i]).has(kVariadic)))
      return false;
    sum += shares[i];
  }
  return sum == total;
}

/// How many of `total` elements go to each of `fields`, or none on failure.
/// With too few, the last fields stay unset. `sizesName` is empty unless the op
/// stores segment sizes, and then `sizes` may have them.
inline SmallVector<int32_t> findShares(State &state, ArrayRef<unsigned> fields,
                                       size_t total, StringRef plural,
                                       StringRef sizesName, Attribute sizes) {
  SmallVector<int32_t> shares;
  if (total == 0)
    return shares;
  if (sizes) {
    auto array = dyn_cast<DenseI32ArrayAttr>(sizes);
    if (array && areValidShares(state, fields, array.asArrayRef(), total))
      shares.assign(array.asArrayRef().begin(), array.asArrayRef().end());
    else
      fail(state, "the given '" + sizesName + "' doesn't fit its " + plural);
    return shares;
  }

  size_t singles = 0;
  for (unsigned field : fields)
    singles += state.about(field).isSingle();
  size_t varying = fields.size() - singles;
  size_t share = varying && total > singles ? (total - singles) / varying : 0;
  size_t left = total;
  for (unsigned field : fields) {
    size_t count = (std::min)(left, state.about(field).isSingle() ? 1 : share);
    shares.push_back(static_cast<int32_t>(count));
    left -= count;
  }
  if (total > singles && varying > 1 && !sizesName.empty())
    fail(state,
         "its " + plural + " can't be told apart without '" + sizesName + "'");
  else if (!areValidShares(state, fields, shares, total))
    fail(state, "the number of " + plural + " that it was given, " +
                    Twine(total) + ", doesn't fit its fields");
  else
    return shares;
  return {};
}

/// A list that gets nothing stays unset, so that a hint may work it out.
template <typename Range>
void shareOut(State &state, Kind kind, Range all, StringRef plural,
              StringRef sizesName = {}, Attribute sizes = {}) {
  SmallVector<unsigned> fields = fieldsOfKind(state, kind);
  SmallVector<int32_t> shares =
      findShares(state, fields, all.size(), plural, sizesName, sizes);
  for (size_t i = 0; i != shares.size(); ++i) {
    if (shares[i])
      assign(state, fields[i], all.take_front(shares[i]));
    all = all.drop_front(shares[i]);
  }
}

inline void shareOutRegions(State &state, Operation *old) {
  SmallVector<unsigned> fields = fieldsOfKind(state, Kind::Region);
  SmallVector<int32_t> shares =
      findShares(state, fields, old->getNumRegions(), "regions", {}, {});
  unsigned next = 0;
  for (size_t i = 0; i != shares.size(); ++i)
    for (int32_t left = shares[i]; left; --left)
      addPlan(state, fields[i], ExistingRegion{&old->getRegion(next++)})
          .isInherited = true;
}

inline bool fitsAttribute(const Draft &draft, unsigned field,
                          Attribute attribute) {
  const FieldInfo &about = draft.state.about(field);
  return about.has(kInDictionary)
             ? draft.state.info->functions.hasClassOf(field, attribute)
             : suitsProperty(draft, about.storedAs, attribute);
}

/// Only MLIR can turn an attribute into a native property, and only in an op.
inline void readNativeProperties(const Draft &draft,
                                 const NamedAttrList &given) {
  State &state = draft.state;
  Operation *blank =
      Operation::create(state.loc, *draft.name, {}, {}, NamedAttrList(),
                        referTo(*draft.name, nullptr), {}, 0);
  SmallVector<unsigned> fields = fieldsOfKind(state, Kind::Property);
  auto setInBlank = [&](ArrayRef<unsigned> some) {
    NamedAttrList all(
        dyn_cast_if_present<DictionaryAttr>(blank->getPropertiesAsAttribute()));
    for (unsigned field : some)
      if (Attribute value = given.get(state.about(field).storedAs))
        all.set(state.about(field).storedAs, value);
    return succeeded(blank->setPropertiesFromAttribute(
        all.getDictionary(state.context()),
        [&] { return emitNothing(state.loc); }));
  };
  SmallVector<unsigned> misfits;
  if (!fields.empty() && !setInBlank(fields))
    for (unsigned field : fields)
      if (!setInBlank(field))
        misfits.push_back(field);
  state.info->functions.readOld(state, blank);
  blank->destroy();
  for (unsigned field : fields) {
    if (!given.get(state.about(field).storedAs))
      unsetList(state, field);
    else if (llvm::is_contained(misfits, field))
      state.slot(field) |= kMisfit;
  }
}

/// Whether the fields make an op, but for its result types and regions.
inline bool isWhole(const State &state) {
  for (unsigned field = 0; field != state.numFields(); ++field) {
    Kind kind = state.about(field).kind;
    if (holdsMisfit(state, field) ||
        (kind != Kind::Result && kind != Kind::Region &&
         isMissing(state, field)))
      return false;
  }
  return !hasFailed(state);
}

inline bool mayReadRegions(const OpInfo &info) {
  for (const Hint &hint : info.allHints())
    if (hint.is(Hint::AfterRegions))
      return true;
  return info.numRegions && info.flags & kInfersByHand;
}

/// Tries the hints and the inference, as `from` does. With no op to ask, that
/// takes a stand-in, whose regions are empty.
inline void noteWhatIsWorkedOut(Draft &draft) {
  State &state = draft.state;
  if (!isWhole(state))
    return;
  SmallVector<Region *> regions;
  for (const PlannedRegion &planned : planRegions(state))
    regions.push_back(planned.plan ? planned.plan->source.region : nullptr);
  draft.regions = regions;
  StandIn standIn(draft, copyState(&state));
  if (!standIn.get() || !meetsConstraints(state, standIn.get()))
    return;
  if (!regions.empty() && !llvm::is_contained(regions, nullptr))
    noteHintedArguments(draft);
  if (!mayReadRegions(*state.info))
    for (unsigned field : findWorkedOut(state, standIn.get()))
      if (state.has(field))
        state.slot(field) |= kProvisional;
}

inline void readLists(State &state, TypeRange resultTypes, ValueRange operands,
                      const NamedAttrList &attributes) {
  if (!checkDialectIsLoaded(state))
    return;
  const OpInfo &info = *state.info;
  Draft draft(state);
  draft.name = findOpName(state);

  if (info.flags & kOperandSegments)
    shareOut(state, Kind::Operand, operands, "operands", kOperandSegmentsName,
             attributes.get(kOperandSegmentsName));
  else
    shareOut(state, Kind::Operand, operands, "operands");
  if (info.flags & kResultSegments)
    shareOut(state, Kind::Result, resultTypes, "results", kResultSegmentsName,
             attributes.get(kResultSegmentsName));
  else
    shareOut(state, Kind::Result, resultTypes, "results");

  for (unsigned field : fieldsOfKind(state, Kind::Attribute))
    if (Attribute given = attributes.get(state.about(field).storedAs))
      state.slot(field) =
          toWord(given) |
          (fitsAttribute(draft, field, given) ? 0 : Word(kMisfit));
  for (NamedAttribute attribute : attributes) {
    StringRef name = attribute.getName();
    if (!isOwnName(info, name) && name != kOperandSegmentsName &&
        name != kResultSegmentsName)
      setDiscardable(state, name, attribute.getValue());
  }
  if (state.info->functions.readOld)
    readNativeProperties(draft, attributes);
  noteWhatIsWorkedOut(draft);
  noteDescriptions(draft);
}

MLIR_BUILDERS_DETAIL_API void readGeneric(State &state, TypeRange resultTypes,
                                          ValueRange operands,
                                          ArrayRef<NamedAttribute> attributes) {
  NamedAttrList unique;
  for (NamedAttribute attribute : attributes)
    unique.set(attribute.getName(), attribute.getValue());
  readLists(state, resultTypes, operands, unique);
}

MLIR_BUILDERS_DETAIL_API void readGeneric(State &state, Operation *old) {
  const OpFunctions &functions = state.info->functions;
  if (old->getName().getTypeID() == functions.id() &&
      (!functions.isInstance || functions.isInstance(old)))
    return startEditing(state, old);
  NamedAttrList attributes(old->getAttrDictionary());
  // Native properties are not among those, nor any of an unregistered op.
  if (old->getPropertiesStorageSize())
    if (auto properties = dyn_cast_if_present<DictionaryAttr>(
            old->getPropertiesAsAttribute()))
      for (NamedAttribute property : properties)
        if (!old->isRegistered() || isOwnName(*state.info, property.getName()))
          attributes.set(property.getName(), property.getValue());
  shareOut(state, Kind::Successor, BlockRange(old->getSuccessors()),
           "successors");
  shareOutRegions(state, old);
  readLists(state, old->getResultTypes(), old->getOperands(), attributes);
}

} // namespace mlir::builders::detail
