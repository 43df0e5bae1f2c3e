// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `builders::fromGeneric`, which initializes a builder from flat
// lists of operands, result types and attributes, or from an op of another
// class. Unlike in From.cpp, the input need not match the new op. So this file
// splits each list among the op's fields, and checks the sizes of the lists and
// the classes of the attributes.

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

/// Returns how many of `total` elements each of `fields` gets, or an empty list
/// on failure. If there are too few elements, the last fields stay unset. For
/// an op with segment sizes, `sizesName` is the name of that attribute, and
/// `sizes` is its value if the caller gave one.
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
      fail(state, "'" + sizesName +
                      "' doesn't match the op's fields or the number of " +
                      plural);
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
    fail(state, "the op has several optional or variadic " + plural +
                    "; pass '" + sizesName + "' to say how to split them");
  else if (!areValidShares(state, fields, shares, total))
    fail(state, "incorrect number of " + plural + ": " + Twine(total) +
                    " cannot be split among the op's fields");
  else
    return shares;
  return {};
}

/// Splits `all` among the fields of `kind`. A field that gets no element stays
/// unset, so that a hint can infer it.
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
             : isValidInherentAttr(draft, about.storedAs, attribute);
}

/// Converts attributes to native properties. Only `setPropertiesFromAttribute`
/// can do that, so this goes through a temporary op.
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

/// Returns true if all required fields other than result types and regions are
/// set, and hold valid attributes.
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

/// Tags the fields that the hints and the type inference reproduce, as `from`
/// does. There is no op of the new class to run them on, so this creates a
/// `StandIn`. Its regions are empty, so nothing is tagged if the inference may
/// read them.
inline void tagInferredFields(Draft &draft) {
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
    for (unsigned field : findInferred(state, standIn.get()))
      if (state.has(field))
        state.slot(field) |= kProvisional;
}

inline void readLists(State &state, TypeRange resultTypes, ValueRange operands,
                      const NamedAttrList &attributes) {
  const OpInfo &info = *state.info;
  Draft draft(state);
  findOpName(state, draft.name);
  if (!draft.name)
    return;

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
  tagInferredFields(draft);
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
  // That dictionary lacks native properties, and all the properties of an
  // unregistered op.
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
