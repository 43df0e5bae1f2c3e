// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Turns a draft into an op that is in no block yet. It goes straight to
// Operation::create, with the properties on the stack, since an OperationState
// would put them on the heap and copy everything once more.

#ifndef MLIR_BUILDERS_DETAIL_ASSEMBLE_H
#define MLIR_BUILDERS_DETAIL_ASSEMBLE_H

#include "mlir-builders/detail/Draft.h"

namespace mlir::builders::detail {

inline constexpr StringLiteral kOperandSegmentsName = "operandSegmentSizes";
inline constexpr StringLiteral kResultSegmentsName = "resultSegmentSizes";

/// The region code, reached through an op's table so that a program whose ops
/// have no regions doesn't carry it.
struct RegionEngine {
  /// Makes the regions, and then the op.
  Operation *(*assemble)(Draft &);
  /// Moves in the taken blocks and announces the cloned ones.
  void (*commit)(Draft &, Operation *);
};

/// How many values or types each field of `kind` holds.
LLVM_ATTRIBUTE_NOINLINE inline SmallVector<int32_t, 16>
segmentSizes(Fields fields, Kind kind) {
  SmallVector<int32_t, 16> sizes;
  for (unsigned field = 0; field != fields.size(); ++field)
    if (fields.info(field).is(kind))
      sizes.push_back(static_cast<int32_t>(fields.elements(field).size()));
  return sizes;
}

LLVM_ATTRIBUTE_NOINLINE inline void checkSameSizes(Fields fields, Kind kind) {
  std::optional<size_t> size;
  for (unsigned field = 0; field != fields.size(); ++field) {
    if (!fields.info(field).is(kind) || fields.info(field).isSingle())
      continue;
    if (size && *size != fields.elements(field).size())
      fields.fail(field, "must be as long as the variadic ones before it");
    size = fields.elements(field).size();
  }
}

inline bool isOwnName(const OpInfo &info, StringRef name) {
  if ((info.flags & kOperandSegments && name == kOperandSegmentsName) ||
      (info.flags & kResultSegments && name == kResultSegmentsName))
    return true;
  for (const FieldInfo &field : ArrayRef(info.fields, info.numFields))
    if (field.storedAs && name == field.storedAs)
      return true;
  return false;
}

/// Whether a hint may yet give this attribute, once the regions are made.
inline bool mayFollowRegions(Fields fields, const FieldInfo &field) {
  const RegionHooks *hooks = fields.info().regions;
  return field.is(Kind::Attribute) && field.has(kWorkedOut) && hooks &&
         hooks->workOut;
}

/// Collects the operands and the successors, and checks that nothing that must
/// be there is null.
inline void gather(Draft &draft) {
  for (unsigned field = 0, end = draft.size(); field != end; ++field) {
    const FieldInfo &info = draft.info(field);
    Word word = draft.slot(field);
    if (!word) {
      if (info.has(kGroupSizes))
        draft.slot(field) = toWord(DenseI32ArrayAttr::get(draft.context(), {}));
      else if (info.isSingle() && !info.has(kExtra | kMayBeEmpty) &&
               info.kind != Kind::Result && !mayFollowRegions(draft, info))
        draft.fail(field, info.has(kWorkedOut)
                              ? "is null and could not be worked out"
                              : "is required, but is null");
    } else if (info.is(Kind::Operand)) {
      for (Word element : draft.elements(field))
        draft.operands.push_back(fromWord<Value>(element));
    } else if (info.kind == Kind::Successor) {
      for (Word element : draft.elements(field))
        draft.successors.push_back(fromWord<Block *>(element));
    }
  }
  if (draft.info().flags & kSameOperandSizes)
    checkSameSizes(draft, Kind::Operand);
}

/// The dictionary of an op that keeps some of its own attributes there.
LLVM_ATTRIBUTE_NOINLINE inline DictionaryAttr
makeDictionary(Draft &draft, bool withOperandSegments,
               bool withResultSegments) {
  NamedAttrList attributes(draft.get<DictionaryAttr>(kDiscardable));
  for (unsigned field = 0; field != draft.size(); ++field)
    if (draft.info(field).has(kInDictionary) && draft.has(field))
      attributes.append(draft.info(field).storedAs,
                        draft.get<Attribute>(field));
  auto addSizes = [&](StringRef name, Kind kind) {
    attributes.append(name, DenseI32ArrayAttr::get(draft.context(),
                                                   segmentSizes(draft, kind)));
  };
  if (withOperandSegments)
    addSizes(kOperandSegmentsName, Kind::Operand);
  if (withResultSegments)
    addSizes(kResultSegmentsName, Kind::Result);
  draft.name->populateDefaultAttrs(attributes);
  return attributes.getDictionary(draft.context());
}

/// The type of the operand or result `field`, or null.
inline Type typeOf(const Draft &draft, unsigned field) {
  if (draft.info(field).kind == Kind::Result)
    return draft.get<Type>(field);
  return draft.has(field) ? draft.get<Value>(field).getType() : Type();
}

/// Calls `visit(field, types)` for each result field, with its share of what
/// the op's own type inference gives.
template <typename Visit>
bool infer(Draft &draft, std::optional<Location> loc, DictionaryAttr attributes,
           OpaqueProperties properties, Visit visit) {
  SmallVector<Type, 4> types;
  if (failed(draft.info().infer(draft.context(), loc, draft.operands,
                                attributes, properties,
                                ArrayRef<Region *>(draft.regions), types)))
    return false;
  EvenSplit split(draft, Kind::Result, types.size());
  if (!split.fits)
    return false;
  ArrayRef<Type> rest = types;
  for (unsigned field = 0; field != draft.size(); ++field) {
    if (!draft.info(field).is(Kind::Result))
      continue;
    size_t count = split.sizeOf(draft.info(field));
    visit(field, TypeRange(rest.take_front(count)));
    rest = rest.drop_front(count);
  }
  return true;
}

LLVM_ATTRIBUTE_NOINLINE inline void
inferUnsetResults(Draft &draft, DictionaryAttr attributes, void *properties) {
  // Inference may read an attribute that has only its default.
  if (properties)
    draft.name->populateDefaultProperties(properties);
  if (!infer(draft, draft.loc(), attributes, properties,
             [&](unsigned field, TypeRange types) {
               if (!draft.has(field))
                 assign(draft, field, types);
             }))
    draft.fail("its result types could not be inferred");
}

inline Operation *Draft::create(void *properties, int32_t *operandSegments,
                                int32_t *resultSegments) {
  unsigned flags = info().flags;
  if (operandSegments)
    llvm::copy(segmentSizes(*this, Kind::Operand), operandSegments);

  // Segment sizes that the properties have no place for are attributes.
  bool operandSegmentsAttr = flags & kOperandSegments && !operandSegments;
  bool resultSegmentsAttr = flags & kResultSegments && !resultSegments;
  auto attributes = get<DictionaryAttr>(kDiscardable);
  if (flags & kUsesDictionary)
    attributes = makeDictionary(*this, operandSegmentsAttr, false);
  else if (!attributes)
    attributes = DictionaryAttr::get(context());

  SmallVector<Type, 4> types;
  bool mayInfer = info().infer;
  for (unsigned field = 0, end = size(); field != end; ++field) {
    const FieldInfo &result = info(field);
    if (!result.is(Kind::Result))
      continue;
    if (!has(field) && result.sameTypeAs >= 0)
      slot(field) = toWord(typeOf(*this, result.sameTypeAs));
    if (!has(field) && std::exchange(mayInfer, false))
      inferUnsetResults(*this, attributes, properties);
    if (!has(field) && result.isSingle())
      fail(field, result.has(kWorkedOut) ? "could not be worked out"
                                         : "is required, but is null");
    for (Word word : elements(field))
      types.push_back(fromWord<Type>(word));
  }

  if (flags & kSameResultSizes)
    checkSameSizes(*this, Kind::Result);
  if (resultSegments)
    llvm::copy(segmentSizes(*this, Kind::Result), resultSegments);
  else if (resultSegmentsAttr)
    attributes = makeDictionary(*this, operandSegmentsAttr, true);
  if (hasFailed())
    return nullptr;
  return Operation::create(loc(), *name, ArrayRef<Type>(types),
                           ArrayRef<Value>(operands), attributes, properties,
                           ArrayRef<Block *>(successors), regions.size());
}

inline Operation *createOp(Draft &draft) {
  auto withProperties = draft.info().withProperties;
  return withProperties ? withProperties(draft) : draft.create(nullptr);
}

/// Returns null on failure, with the cause in the draft.
LLVM_ATTRIBUTE_NOINLINE inline Operation *assemble(Draft &draft) {
  const OpInfo &info = draft.info();
  draft.name = draft.lookUpOp();
  if (!draft.name)
    draft.failAsUnloaded();
  if (info.workOut && !draft.hasFailed())
    info.workOut(draft);
  if (!draft.hasFailed())
    gather(draft);
  if (draft.hasFailed())
    return nullptr;
  return info.regions ? info.regions->engine->assemble(draft) : createOp(draft);
}

/// Tells the listener of an op that is in its place, and of all that came with
/// it but for what callbacks made.
inline void commit(Draft &draft, Operation *op) {
  OpBuilder::Listener *listener = draft.builder().getListener();
  if (listener && op->getBlock()) {
    if (draft.helpers)
      for (Operation *helper : draft.helpers->inserted)
        listener->notifyOperationInserted(helper, /*previous=*/{});
    listener->notifyOperationInserted(op, /*previous=*/{});
  }
  if (const RegionHooks *regions = draft.info().regions)
    regions->engine->commit(draft, op);
}

inline void insertSilently(OpBuilder &builder, Operation *op) {
  if (Block *block = builder.getInsertionBlock())
    block->getOperations().insert(builder.getInsertionPoint(), op);
}

[[noreturn]] LLVM_ATTRIBUTE_NOINLINE inline void reportFatal(Fields fields) {
  llvm::report_fatal_error(Twine("cannot build ") + fields.info().name + ": " +
                           fields.error());
}

LLVM_ATTRIBUTE_NOINLINE inline Operation *build(Fields fields) {
  Draft draft(fields);
  Operation *op = assemble(draft);
  if (!op)
    reportFatal(draft);
  insertSilently(draft.builder(), op);
  commit(draft, op);
  return op;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ASSEMBLE_H
