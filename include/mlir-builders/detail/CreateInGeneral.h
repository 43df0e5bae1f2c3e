// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Creates the few ops that `create` does not serve. Only their specs name it,
// so a file that builds none of them is spared compiling it.

#ifndef MLIR_BUILDERS_DETAIL_CREATEINGENERAL_H
#define MLIR_BUILDERS_DETAIL_CREATEINGENERAL_H

#include "mlir-builders/detail/Create.h"

namespace mlir::builders::detail {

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

/// `create` for any op.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *
createInGeneral(Draft &draft, void *properties,
                int32_t *operandSegments = nullptr,
                int32_t *resultSegments = nullptr) {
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

  GatherBuffer buffer;
  Value *first = buffer.get(draft);
  Value *endOfOperands = gatherOperands(draft, first, operandSegments);
  Later<ValueRange, Lazy> operands(first, endOfOperands - first);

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
      operands, attributes, referTo(draft.name(), properties),
      Later<BlockRange, Lazy>(successors.data(), successors.size()),
      draft.regions.size());
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CREATEINGENERAL_H
