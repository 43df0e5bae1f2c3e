// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads an existing op into a builder's state, such that nothing stale carries
// over.

#ifndef MLIR_BUILDERS_DETAIL_FROM_H
#define MLIR_BUILDERS_DETAIL_FROM_H

#include "mlir-builders/detail/Discardable.h"
#include "mlir-builders/detail/ExistingRegions.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_LAZY ArrayRef<int32_t> storedSizes(Operation *op, bool isStored,
                                                 StringRef name) {
  auto sizes = isStored ? op->getAttrOfType<DenseI32ArrayAttr>(name) : nullptr;
  return sizes ? sizes.asArrayRef() : ArrayRef<int32_t>();
}

MLIR_BUILDERS_LAZY bool readRegions(Fields fields, Operation *op) {
  EvenSplit split(fields, Kind::Region, op->getNumRegions());
  unsigned next = 0;
  for (unsigned field = 0; split.fits && field != fields.size(); ++field) {
    if (fields.info(field).kind != Kind::Region)
      continue;
    for (size_t left = split.sizeOf(fields.info(field)); left; --left) {
      ExistingRegion source = toClone(op->getRegion(next++));
      addPlan<Lazy>(fields, field, source).isInherited = true;
    }
  }
  return split.fits;
}

/// Reads all that the op's table describes. Generated code reads the rest.
MLIR_BUILDERS_LAZY void readFields(Fields fields, Later<Operation, Lazy> *op) {
  const OpInfo &info = fields.info();
  if (!distribute(fields, Kind::Operand, ValueRange(op->getOperands()),
                  storedSizes(op, info.flags & kOperandSegments,
                              kOperandSegmentsName)) ||
      !distribute(
          fields, Kind::Result, TypeRange(op->getResultTypes()),
          storedSizes(op, info.flags & kResultSegments, kResultSegmentsName)) ||
      !distribute(fields, Kind::Successor,
                  Later<BlockRange, Lazy>(op->getSuccessors()), {}) ||
      !readRegions(fields, op))
    fields.fail("the op given to from() has the wrong number of operands, "
                "results, regions or successors");

  for (unsigned field = 0; field != fields.size(); ++field)
    if (fields.info(field).is(Kind::Attribute))
      fields.slot(field) = toWord(op->getAttr(fields.info(field).storedAs));
  fields.state().discardable = discardableAttrsOf(info, op);
}

/// The fields of `op`, read into `fields`, that hold just what the builder
/// would have worked out by itself.
MLIR_BUILDERS_LAZY SmallVector<unsigned> probe(Fields fields,
                                               Later<Operation, Lazy> *op) {
  SmallVector<unsigned> matches;
  if (fields.hasFailed())
    return matches;
  const OpInfo &info = fields.info();
  Draft draft(fields);
  draft.matches = &matches;
  SmallVector<Later<Region *, Lazy>> regions;
  for (Region &region : op->getRegions())
    regions.push_back(&region);
  draft.regions = regions;

  if (info.workOut)
    info.workOut(draft);
  if (info.regions && info.regions->workOut)
    info.regions->workOut(draft);
  for (unsigned field = 0; field != fields.size(); ++field)
    if (int source = fields.info(field).sameTypeAs; source >= 0)
      draft.put(field, typeOf(draft, source));
  if (info.infer)
    infer(draft, std::nullopt, op->getOperands(), op->getRawDictionaryAttrs(),
          op->getPropertiesStorage(),
          [&](unsigned field, ArrayRef<Type> types) {
            if (fields.info(field).has(kVariadic))
              draft.putAll(field, Later<Types, Lazy>(types));
            else if (!types.empty())
              draft.put(field, types[0]);
          });
  unsigned numRegions = info.regions ? planRegions(draft) : 0;
  for (unsigned i = 0; i != numRegions; ++i)
    hintedArguments(draft, draft.planned[i],
                    draft.planned[i].plan->argumentTypes);
  // A hint that can't make sense of the old op only means that nothing matches.
  fields.state().error = nullptr;
  return matches;
}

MLIR_BUILDERS_LAZY void markProvisional(Fields fields, Operation *op) {
  for (unsigned field : probe(fields, op))
    fields.slot(field) |= kProvisional;
  // A default that creates ops can't be probed, but no operands need no ops.
  for (unsigned field = 0; field != fields.size(); ++field)
    if (fields.info(field).is(Kind::Operand) && fields.elements(field).empty())
      fields.slot(field) = 0;
}

inline void dropProvisional(Fields fields) {
  for (unsigned field = 0; field != fields.size(); ++field)
    if (fields.slot(field) & kProvisional)
      fields.slot(field) = 0;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_FROM_H
