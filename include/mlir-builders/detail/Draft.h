// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An op on its way to being created: a builder's state, which hints read and
// complete, and what has been gathered from it.

#ifndef MLIR_BUILDERS_DETAIL_DRAFT_H
#define MLIR_BUILDERS_DETAIL_DRAFT_H

#include "mlir-builders/detail/Arguments.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Dialect.h"

namespace mlir::builders::detail {

/// Remembers the ops that hints create in front of the op, such as constants.
/// The caller's listener hears of them only once the op is sure to stay.
class Inserter final : public Owned, OpBuilder::Listener {
public:
  explicit Inserter(OpBuilder &caller) : builder(caller) {
    builder.setListener(this);
  }

  OpBuilder builder;
  SmallVector<Operation *> inserted;

private:
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    inserted.push_back(op);
  }
};

class Draft : public Fields {
public:
  explicit Draft(Fields fields) : Fields(fields) {}

  //===--------------------------------------------------------------------===//
  // What generated code reads.
  //===--------------------------------------------------------------------===//

  template <typename T>
  T get(unsigned field) const {
    if constexpr (std::is_base_of_v<Attribute, T>)
      return llvm::cast_if_present<T>(fromWord<Attribute>(slot(field)));
    else
      return fromWord<T>(slot(field));
  }

  template <typename T>
  LLVM_ATTRIBUTE_NOINLINE SmallVector<T> getAll(unsigned field) const {
    SmallVector<T> result;
    for (Word word : list(field))
      result.push_back(fromWord<T>(word));
    return result;
  }

  /// A variadic region can only be the last, so each other one has its index.
  Region &region(unsigned index) const { return *regions[index]; }

  /// Every attribute that is set, under its name in the IR.
  MLIR_BUILDERS_LAZY NamedAttrList attributes() const {
    NamedAttrList result(get<DictionaryAttr>(Header::kDiscardable));
    for (unsigned field = 0; field != size(); ++field)
      if (has(field) && info(field).is(Kind::Attribute))
        result.append(storedName(field), get<Attribute>(field));
    return result;
  }

  /// The op has its attributes' names at hand, which spares uniquing them.
  MLIR_BUILDERS_LAZY StringAttr storedName(unsigned field) const {
    StringRef wanted = info(field).storedAs;
    if (name)
      for (StringAttr known : name->getAttributeNames())
        if (known.getValue() == wanted)
          return known;
    return StringAttr::get(context(), wanted);
  }

  template <typename T>
  T get(Header word) const {
    return llvm::cast_if_present<T>(fromWord<Attribute>(header(word)));
  }

  MLIR_BUILDERS_LAZY OpBuilder &inserter() {
    if (!helpers)
      helpers = &own(new Inserter(builder()));
    return helpers->builder;
  }

  /// For MLIR's functions that explain a failure through a callback.
  auto errorEmitter() {
    return [this] {
      fail("a hint failed, as the diagnostic before this one says");
      return mlir::emitError(loc());
    };
  }

  //===--------------------------------------------------------------------===//
  // What generated code writes.
  //===--------------------------------------------------------------------===//

  /// Whether the default of a field should be computed now.
  bool wants(unsigned field) const {
    return isProbing() || (!has(field) && !hasFailed());
  }
  bool isProbing() const { return matches != nullptr; }

  template <typename T>
  void put(unsigned field, T value) {
    if (!isProbing())
      slot(field) = toWord(value);
    else if (value && slot(field) == toWord(value))
      matches->push_back(field);
  }

  MLIR_BUILDERS_LAZY void putOperands(unsigned field, const Values &values) {
    putAll(field, values.get());
  }
  MLIR_BUILDERS_LAZY void putTypes(unsigned field, const Types &types) {
    putAll(field, types.get());
  }

  template <typename Range>
  void putAll(unsigned field, Range range) {
    if (!isProbing())
      setList(field, range);
    else if (llvm::equal(list(field), llvm::map_range(range, [](auto element) {
                           return toWord(element);
                         })))
      matches->push_back(field);
  }

  /// Whether a field that a body needs is set. If it isn't, that is an error
  /// only when there is a block to fill.
  bool canFillWith(unsigned field, Block *block) const {
    if (!has(field) && block)
      fail(field, "is required, but is null");
    return has(field);
  }

  MLIR_BUILDERS_LAZY void dropDiscardable(StringRef attributeName) const {
    NamedAttrList all(get<DictionaryAttr>(kDiscardable));
    if (all.erase(attributeName))
      header(kDiscardable) = toWord(all.getDictionary(context()));
  }

  bool holdsInteger(unsigned field) const { return slot(field) & kInteger; }

  /// Has `dialectName` make a constant of the integer given for an operand.
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
  materialize(unsigned field, Type type, StringRef dialectName) {
    auto given = llvm::cast<IntegerAttr>(
        fromWord<Attribute>(slot(field) & ~Word(kInteger)));
    Dialect *dialect = context()->getLoadedDialect(dialectName);
    Operation *constant =
        dialect ? dialect->materializeConstant(
                      inserter(), IntegerAttr::get(type, given.getInt()), type,
                      loc())
                : nullptr;
    slot(field) = constant ? toWord(Value(constant->getResult(0))) : 0;
    if (!constant)
      fail("the '" + dialectName +
           "' dialect is not loaded, or cannot make a constant for '" +
           info(field).name + "'");
  }

  template <typename T>
  void load(unsigned field, T &attribute) const {
    attribute = get<T>(field);
  }

  //===--------------------------------------------------------------------===//
  // What the engine keeps here. It all has no destructor, for speed.
  //===--------------------------------------------------------------------===//

  std::optional<RegisteredOperationName> name;
  /// Where the contents of each region are for now.
  ArrayRef<Region *> regions;
  /// Which of a variadic field's regions is being made.
  unsigned regionIndex = 0;
  Inserter *helpers = nullptr;
  /// Set if there are taken blocks to move in, or cloned ones to announce.
  void (*commitRegions)(Draft &, Operation *) = nullptr;
  /// Hears of each region that a failure is about to destroy.
  function_ref<void(Region &)> abandon;
  /// While `from` probes, hints change nothing. They list here the fields that
  /// already hold what they would have worked out.
  SmallVectorImpl<unsigned> *matches = nullptr;
};

/// The type that an attribute holds or has, or null.
inline Type typeOfAttribute(Attribute attribute) {
  if (auto type = llvm::dyn_cast_if_present<TypeAttr>(attribute))
    return type.getValue();
  auto typed = llvm::dyn_cast_if_present<TypedAttr>(attribute);
  return typed ? typed.getType() : Type();
}

MLIR_BUILDERS_LAZY void appendTypes(SmallVectorImpl<Type> &out,
                                    const Types &types) {
  llvm::append_range(out, types.get());
}

/// Splits the operands, results, regions or successors of an op among the
/// fields of that kind, where at most one varies or all vary alike.
class EvenSplit {
public:
  EvenSplit(Fields fields, Kind kind, size_t total) {
    size_t singles = 0;
    size_t varying = 0;
    bool anyOptional = false;
    for (const FieldInfo &field :
         ArrayRef(fields.info().fields, fields.size())) {
      if (!field.is(kind))
        continue;
      ++(field.isSingle() ? singles : varying);
      anyOptional |= field.has(kOptional);
    }
    share = varying && total > singles ? (total - singles) / varying : 0;
    fits = singles + share * varying == total && !(anyOptional && share > 1);
  }

  size_t sizeOf(const FieldInfo &field) const {
    return field.isSingle() ? 1 : share;
  }

  bool fits;

private:
  size_t share;
};

/// Sets a field of any arity.
template <typename Range>
void assign(Fields fields, unsigned field, Range range) {
  if (fields.info(field).has(kVariadic))
    fields.setList(field, range);
  else
    fields.slot(field) = range.empty() ? 0 : toWord(range[0]);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_DRAFT_H
