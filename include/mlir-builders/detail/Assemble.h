// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Turns a draft into an op. It goes straight to Operation::create, with the
// properties on the stack, since an OperationState would put them on the heap
// and copy everything once more. What few ops need is kept out of line.

#ifndef MLIR_BUILDERS_DETAIL_ASSEMBLE_H
#define MLIR_BUILDERS_DETAIL_ASSEMBLE_H

#include "mlir-builders/detail/Draft.h"

namespace mlir::builders::detail {

inline constexpr StringLiteral kOperandSegmentsName = "operandSegmentSizes";
inline constexpr StringLiteral kResultSegmentsName = "resultSegmentSizes";

/// How many values or types each field of `kind` holds.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE SmallVector<int32_t>
segmentSizes(Fields fields, Kind kind) {
  SmallVector<int32_t> sizes;
  for (unsigned field = 0; field != fields.size(); ++field)
    if (fields.info(field).is(kind))
      sizes.push_back(static_cast<int32_t>(fields.elements(field).size()));
  return sizes;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void checkSameSizes(Fields fields,
                                                               Kind kind) {
  size_t size = 0;
  bool isFirst = true;
  for (unsigned field = 0; field != fields.size(); ++field) {
    if (!fields.info(field).is(kind) || fields.info(field).isSingle())
      continue;
    if (!std::exchange(isFirst, false) && size != fields.elements(field).size())
      fields.fail(field, "must be as long as the variadic ones before it");
    size = fields.elements(field).size();
  }
}

inline bool isOwnName(const OpInfo &info, StringRef name) {
  if ((info.flags & kOperandSegments && name == kOperandSegmentsName) ||
      (info.flags & kResultSegments && name == kResultSegmentsName))
    return true;
  for (unsigned field = 0; field != info.numFields; ++field)
    if (info.fields[field].storedAs && name == info.fields[field].storedAs)
      return true;
  return false;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void failAsNull(Fields fields,
                                                           unsigned field) {
  fields.fail(field, fields.info(field).has(kWorkedOut)
                         ? "could not be worked out"
                         : "is required, but is null");
}

/// What `create` has gathered so far.
struct Parts {
  void *properties;
  /// The places for segment sizes in `properties`, if it has them.
  int32_t *operandSegments;
  int32_t *resultSegments;
  ArrayRef<Value> operands;
  DictionaryAttr attributes;
};

/// The dictionary of an op that keeps some of its own attributes there.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE DictionaryAttr
makeDictionary(Draft &draft, const Parts &parts, bool withResultSegments) {
  NamedAttrList attributes(draft.get<DictionaryAttr>(kDiscardable));
  for (unsigned field = 0; field != draft.size(); ++field)
    if (draft.info(field).has(kInDictionary) && draft.has(field))
      attributes.append(draft.storedName(field), draft.get<Attribute>(field));
  auto addSizes = [&](StringRef name, Kind kind) {
    attributes.append(name, DenseI32ArrayAttr::get(draft.context(),
                                                   segmentSizes(draft, kind)));
  };
  // Segment sizes that the properties have no place for are attributes.
  if (draft.info().flags & kOperandSegments && !parts.operandSegments)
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
bool infer(Draft &draft, std::optional<Location> loc, ValueRange operands,
           DictionaryAttr attributes, OpaqueProperties properties,
           Visit visit) {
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
    visit(field, TypeRange(rest.take_front(count)));
    rest = rest.drop_front(count);
  }
  return true;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
inferUnsetResults(Draft &draft, ValueRange operands, DictionaryAttr attributes,
                  void *properties) {
  // Inference may read an attribute that has only its default.
  if (properties)
    draft.name->populateDefaultProperties(properties);
  if (!infer(draft, draft.loc(), operands, attributes, properties,
             [&](unsigned field, TypeRange types) {
               if (!draft.has(field))
                 assign(draft, field, types);
             }))
    draft.fail("its result types could not be inferred");
}

/// Whether a field must be set, and isn't.
inline bool isMissing(unsigned flags, Word word) {
  return !word && !(flags & (kOptional | kVariadic | kExtra | kMayBeEmpty));
}

/// Works out the result types that are unset, and appends them all.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_ALWAYS_INLINE void
gatherResults(Draft &draft, const Parts &parts, SmallVectorImpl<Type> &types) {
  const OpInfo &op = draft.info();
  bool mayInfer = op.infer;
  for (unsigned field = op.firstResult, end = field + op.numResults;
       field != end; ++field) {
    const FieldInfo &info = op.fields[field];
    Word &slot = draft.slot(field);
    if (!slot && info.sameTypeAs >= 0)
      slot = toWord(typeOf(draft, info.sameTypeAs));
    else if (!slot && std::exchange(mayInfer, false))
      inferUnsetResults(draft, parts.operands, parts.attributes,
                        parts.properties);
    if (info.has(kVariadic))
      for (Word word : draft.list(field))
        types.push_back(fromWord<Type>(word));
    else if (slot)
      types.push_back(fromWord<Type>(slot));
    else if (!info.has(kOptional))
      failAsNull(draft, field);
  }
}

/// The rest of `create`, for an op with `kUnusual`.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *
createUnusual(Draft &draft, Parts parts) {
  const OpInfo &op = draft.info();
  SmallVector<Block *> successors;
  for (unsigned field = op.firstResult + op.numResults; field != op.numFields;
       ++field) {
    if (op.fields[field].kind == Kind::Region)
      continue;
    if (isMissing(op.fields[field].flags, draft.slot(field)))
      failAsNull(draft, field);
    if (op.fields[field].kind == Kind::Successor)
      for (Word word : draft.elements(field))
        successors.push_back(fromWord<Block *>(word));
  }
  if (op.flags & kSameOperandSizes)
    checkSameSizes(draft, Kind::Operand);
  if (draft.hasFailed())
    return nullptr;

  if (op.flags & kUsesDictionary)
    parts.attributes = makeDictionary(draft, parts, false);
  SmallVector<Type> types;
  gatherResults(draft, parts, types);
  if (op.flags & kSameResultSizes)
    checkSameSizes(draft, Kind::Result);
  if (parts.resultSegments)
    llvm::copy(segmentSizes(draft, Kind::Result), parts.resultSegments);
  else if (op.flags & kResultSegments)
    parts.attributes = makeDictionary(draft, parts, true);
  if (draft.hasFailed())
    return nullptr;
  return Operation::create(draft.loc(), *draft.name, ArrayRef<Type>(types),
                           parts.operands, parts.attributes, parts.properties,
                           ArrayRef<Block *>(successors), draft.regions.size());
}

/// Creates the op, in no block and with empty regions. Returns null on failure.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *
create(Draft &draft, void *properties, int32_t *operandSegments = nullptr,
       int32_t *resultSegments = nullptr) {
  // A copy, which the compiler may keep in registers.
  const Fields fields = draft;
  const OpInfo &op = fields.info();

  // Room for whatever the fields hold, so that the loop needn't check for it.
  constexpr size_t kRoomOnStack = 48;
  alignas(Value) char stack[kRoomOnStack * sizeof(Value)];
  auto *first = reinterpret_cast<Value *>(stack);
  if (size_t room = fields.maxElements(); LLVM_UNLIKELY(room > kRoomOnStack))
    first = reinterpret_cast<Value *>(fields.allocate(room));

  Value *last = first;
  int32_t *segment = operandSegments;
  const Word *slot = &fields.slot(0);
  for (const FieldInfo *info = op.fields, *end = info + op.firstResult;
       info != end; ++info, ++slot) {
    Value *start = last;
    if (!*slot) {
      if (LLVM_UNLIKELY(info->isSingle()))
        failAsNull(fields, info - op.fields);
    } else if (info->kind != Kind::Operand) {
      continue;
    } else if (!info->has(kVariadic)) {
      new (last++) Value(fromWord<Value>(*slot));
    } else {
      for (Word word : fields.list(info - op.fields))
        new (last++) Value(fromWord<Value>(word));
    }
    if (segment && info->kind == Kind::Operand)
      *segment++ = static_cast<int32_t>(last - start);
  }
  if (LLVM_UNLIKELY(fields.hasFailed()))
    return nullptr;

  Parts parts{properties, operandSegments, resultSegments,
              ArrayRef<Value>(first, last),
              draft.get<DictionaryAttr>(kDiscardable)};
  if (!parts.attributes)
    parts.attributes = DictionaryAttr::get(fields.context());
  if (LLVM_UNLIKELY(op.flags & kUnusual))
    return createUnusual(draft, parts);

  SmallVector<Type> types;
  gatherResults(draft, parts, types);
  if (LLVM_UNLIKELY(fields.hasFailed()))
    return nullptr;
  return Operation::create(fields.loc(), *draft.name, ArrayRef<Type>(types),
                           parts.operands, parts.attributes, properties,
                           ArrayRef<Block *>(), draft.regions.size());
}

MLIR_BUILDERS_LAZY Operation *createOp(Draft &draft) {
  auto withProperties = draft.info().withProperties;
  return withProperties ? withProperties(draft) : create(draft, nullptr);
}

/// Returns null on failure, with the cause in the draft.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *
assemble(Draft &draft) {
  const OpInfo &info = draft.info();
  draft.name = draft.lookUpOp();
  if (!draft.name)
    draft.failAsUnloaded();
  if (info.workOut && !draft.hasFailed())
    info.workOut(draft);
  if (draft.hasFailed())
    return nullptr;
  return info.regions ? info.regions->assemble(draft) : createOp(draft);
}

/// Tells the listener of an op that is in its place, and of all that came with
/// it but for what callbacks made.
MLIR_BUILDERS_LAZY void commit(Draft &draft, Operation *op) {
  OpBuilder::Listener *listener = draft.builder().getListener();
  if (listener && op->getBlock()) {
    if (draft.helpers)
      for (Operation *helper : draft.helpers->inserted)
        listener->notifyOperationInserted(helper, /*previous=*/{});
    listener->notifyOperationInserted(op, /*previous=*/{});
  }
  if (draft.commitRegions)
    draft.commitRegions(draft, op);
}

inline void insertSilently(OpBuilder &builder, Operation *op) {
  if (Block *block = builder.getInsertionBlock())
    block->getOperations().insert(builder.getInsertionPoint(), op);
}

MLIR_BUILDERS_LAZY [[noreturn]] LLVM_ATTRIBUTE_NOINLINE void
reportFatal(Fields fields) {
  llvm::report_fatal_error(Twine("cannot build ") + fields.info().name + ": " +
                           fields.error());
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *build(Fields fields) {
  Draft draft(fields);
  Operation *op = assemble(draft);
  if (!op)
    reportFatal(fields);
  insertSilently(fields.builder(), op);
  commit(draft, op);
  return op;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ASSEMBLE_H
