// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An op on its way to being created: a builder's state, which hints read and
// complete, and what has been gathered from it.

#ifndef MLIR_BUILDERS_DETAIL_DRAFT_H
#define MLIR_BUILDERS_DETAIL_DRAFT_H

#include "mlir-builders/detail/Arguments.h"
#include "mlir-builders/detail/Constants.h"
#include "mlir/IR/Diagnostics.h"

namespace mlir::builders::detail {

/// Remembers the ops that hints create in front of the op, such as constants.
/// The caller's listener hears of them only once the op is sure to stay.
template <typename Lazy>
class Inserter final : public Owned, OpBuilder::Listener {
public:
  explicit Inserter(OpBuilder &caller) : builder(caller) {
    builder.setListener(this);
  }

  OpBuilder builder;
  SmallVector<Later<Operation *, Lazy>> inserted;

private:
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    inserted.push_back(op);
  }
};

/// Out of line, since each cast to an interface is some 400 bytes of code.
template <typename Interface>
LLVM_ATTRIBUTE_NOINLINE Interface asInterface(Attribute attribute) {
  return llvm::dyn_cast_if_present<Interface>(attribute);
}

/// For MLIR's functions that explain a failure through a callback.
struct ErrorEmitter {
  MLIR_BUILDERS_LAZY InFlightDiagnostic operator()() const {
    fields.fail("a hint failed, as the diagnostic before this one says");
    return mlir::emitError(fields.loc());
  }

  Fields fields;
};

class Draft : public Fields {
public:
  explicit Draft(Fields fields) : Fields(fields) {}

  //===--------------------------------------------------------------------===//
  // What generated code reads.
  //===--------------------------------------------------------------------===//

  template <typename T>
  T get(unsigned field) const {
    if constexpr (std::is_base_of_v<Attribute, T>) {
      T attribute;
      load(field, attribute);
      return attribute;
    } else {
      return fromWord<T>(slot(field));
    }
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
    NamedAttrList result(state().discardable);
    for (unsigned field = 0; field != size(); ++field)
      if (has(field) && info(field).is(Kind::Attribute))
        result.append(storedName(field), get<Attribute>(field));
    return result;
  }

  /// The op has its attributes' names at hand, which spares uniquing them.
  MLIR_BUILDERS_LAZY StringAttr storedName(unsigned field) const {
    StringRef wanted = info(field).storedAs;
    if (state().name)
      for (StringAttr known : name().getAttributeNames())
        if (known.getValue() == wanted)
          return known;
    return StringAttr::get(context(), wanted);
  }

  MLIR_BUILDERS_LAZY OpBuilder &inserter() {
    if (!helpers)
      helpers = &own(new Inserter<Lazy>(builder()));
    return helpers->builder;
  }

  ErrorEmitter errorEmitter() const { return {*this}; }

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
    putWord(field, toWord(value));
  }
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void putWord(unsigned field,
                                                          Word word) {
    if (!isProbing())
      slot(field) = word;
    else if (word && slot(field) == word)
      matches->push_back(field);
  }

  template <typename List>
  LLVM_ATTRIBUTE_NOINLINE void putAll(unsigned field, const List &given) {
    Word old = slot(field);
    ArrayRef<Word> oldElements = list(field);
    if (given.isUnset())
      allocateList(field, 0);
    else
      given.storeIn(*this, field);
    if (!isProbing())
      return;
    if (list(field) == oldElements)
      matches->push_back(field);
    slot(field) = old;
  }

  /// Whether a field that a body needs is set. If it isn't, that is an error
  /// only when there is a block to fill.
  bool canFillWith(unsigned field, Block *block) const {
    if (!has(field) && block)
      fail(field, "is required, but is null");
    return has(field);
  }

  MLIR_BUILDERS_LAZY void dropDiscardable(StringRef attributeName) const {
    NamedAttrList all(state().discardable);
    if (all.erase(attributeName))
      state().discardable = all.getDictionary(context());
  }

  bool holdsInteger(unsigned field) const { return slot(field) & kInteger; }

  /// Has `dialectName` make a constant of the integer given for an operand.
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
  materialize(unsigned field, Type type, StringRef dialectName) {
    auto given = llvm::cast<Later<IntegerAttr, Lazy>>(
        fromWord<Attribute>(slot(field) & ~Word(kInteger)));
    slot(field) =
        toWord(makeConstant(inserter(), loc(), dialectName,
                            IntegerAttr::get(type, given.getInt()), type));
    if (!has(field))
      fail(join({"the '", dialectName,
                 "' dialect is not loaded, or cannot make a constant for '",
                 info(field).name, "'"}));
  }

  /// The setter has seen to the class, and a cast is slow to compile.
  void load(unsigned field, Attribute &attribute) const {
    attribute = fromWord<Attribute>(slot(field));
  }
  /// An interface holds more than the attribute.
  template <typename T, If<sizeof(T) != sizeof(Attribute)> = 0>
  void load(unsigned field, T &attribute) const {
    attribute = asInterface<T>(fromWord<Attribute>(slot(field)));
  }

  //===--------------------------------------------------------------------===//
  // What the engine keeps here. It all has no destructor, for speed.
  //===--------------------------------------------------------------------===//

  /// Where the contents of each region are for now.
  ArrayRef<Region *> regions;
  /// What each of `regions` is to hold.
  PlannedRegion *planned = nullptr;
  /// Which of a variadic field's regions is being made.
  unsigned regionIndex = 0;
  Inserter<void> *helpers = nullptr;
  /// Set if there are taken blocks to move in, or cloned ones to announce.
  void (*commitRegions)(Draft &, Operation *) = nullptr;
  /// Hears of each region that a failure is about to destroy.
  function_ref<void(Region &)> abandon;
  /// While `from` probes, hints change nothing. They list here the fields that
  /// already hold what they would have worked out.
  SmallVectorImpl<unsigned> *matches = nullptr;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_DRAFT_H
