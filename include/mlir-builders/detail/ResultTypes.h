// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Works out the result types that the user and the hints left unset.

#ifndef MLIR_BUILDERS_DETAIL_RESULTTYPES_H
#define MLIR_BUILDERS_DETAIL_RESULTTYPES_H

#include "mlir-builders/detail/Draft.h"
#include "mlir-builders/detail/Segments.h"

namespace mlir::builders::detail {

/// The type of the operand or result `field`, or null.
inline Type typeOf(Fields fields, unsigned field) {
  Word word = fields.slot(field);
  if (!word || fields.info(field).kind == Kind::Result)
    return fromWord<Type>(word);
  return fromWord<Value>(word).getType();
}

/// The type that an attribute holds or has, or null.
MLIR_BUILDERS_LAZY Type typeOfAttribute(Later<Attribute, Lazy> attribute) {
  if (auto type = llvm::dyn_cast_if_present<TypeAttr>(attribute))
    return type.getValue();
  auto typed = asInterface<Later<TypedAttr, Lazy>>(attribute);
  return typed ? typed.getType() : Type();
}

/// Calls `visit(field, types)` for each result field, with its share of what
/// the op's own type inference gives.
template <typename Visit>
bool infer(Draft &draft, std::optional<Location> loc,
           Later<ValueRange, Visit> operands, DictionaryAttr attributes,
           PropertiesRef properties, Visit visit) {
  SmallVector<Type> types;
  if (failed(draft.info().infer(draft.context(), loc, operands, attributes,
                                properties, draft.regions, types)))
    return false;
  EvenSplit split(draft, Kind::Result, types.size());
  if (!split.fits)
    return false;
  ArrayRef<Type> rest = types;
  for (unsigned field = 0; field != draft.size(); ++field) {
    if (!draft.info(field).is(Kind::Result))
      continue;
    size_t count = split.sizeOf(draft.info(field));
    visit(field, rest.take_front(count));
    rest = rest.drop_front(count);
  }
  return true;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
inferUnsetResults(Draft &draft, ValueRange operands, DictionaryAttr attributes,
                  void *properties) {
  // Inference may read an attribute that has only its default.
  if (properties)
    draft.name().populateDefaultProperties(referTo(draft.name(), properties));
  if (!infer(draft, draft.loc(), operands, attributes,
             referTo(draft.name(), properties),
             [&](unsigned field, ArrayRef<Type> types) {
               if (!draft.has(field))
                 assign(draft, field, types);
             }))
    draft.fail("its result types could not be inferred");
}

/// Works out the result types that are unset.
MLIR_BUILDERS_LAZY void completeResults(Draft &draft, ValueRange operands,
                                        DictionaryAttr attributes,
                                        void *properties) {
  const OpInfo &op = draft.info();
  bool mayInfer = op.infer;
  for (unsigned field = op.firstResult, end = field + op.numResults;
       field != end; ++field) {
    const FieldInfo &info = op.fields[field];
    if (!draft.has(field) && info.sameTypeAs >= 0) {
      draft.slot(field) = toWord(typeOf(draft, info.sameTypeAs));
    } else if (!draft.has(field) && mayInfer) {
      mayInfer = false;
      inferUnsetResults(draft, operands, attributes, properties);
    }
    if (!draft.has(field) && info.isSingle())
      draft.failAsNull(field);
  }
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_RESULTTYPES_H
