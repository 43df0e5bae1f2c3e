// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters for regions, and the plans that they
// leave in a builder for `build` to carry out.

#ifndef MLIR_BUILDERS_DETAIL_REGIONARGUMENTS_H
#define MLIR_BUILDERS_DETAIL_REGIONARGUMENTS_H

#include "mlir-builders/detail/Arguments.h"

namespace mlir::builders::detail {

/// What `builders::clone` and `builders::take` return. It brings its own code,
/// so that a file that calls neither is spared compiling that.
struct ExistingRegion {
  bool isTaken() const { return region && !clone; }

  Region *region = nullptr;
  /// Null if the blocks are to be taken.
  void (*clone)(Draft &, const PlannedRegion &, Region &) = nullptr;
  void (*commit)(Draft &, Operation *) = nullptr;
};

/// How to make one region.
struct RegionPlan : Owned {
  /// Fills the entry block, where the builder's insertion point is.
  virtual void run(OpBuilder &, Location, ValueRange) {}

  /// The plan of the region before this one, in a variadic field.
  RegionPlan *previous = nullptr;
  /// The entry block's arguments, if the user gave them. For a region that
  /// `from` clones, what the hint said of the old op.
  SmallVector<Type> argumentTypes;
  bool hasArgumentTypes = false;
  bool wasTaken = false;
  /// Made by `from`, so it must still suit the other fields.
  bool isInherited = false;
  ExistingRegion source;
};

/// The slot of a region that is to get an entry block and no more, which needs
/// no plan on the heap.
inline constexpr Word kEntryBlockOnly = 1;

template <typename Callback>
struct RegionPlanWith final : RegionPlan {
  explicit RegionPlanWith(Callback callback) : callback(std::move(callback)) {}
  void run(OpBuilder &builder, Location loc, ValueRange arguments) override {
    // An empty std::function stands for no callback.
    if constexpr (std::is_constructible_v<bool, Callback &> &&
                  std::is_default_constructible_v<Callback>)
      if (!static_cast<bool>(callback))
        return;
    callback(builder, loc, arguments);
  }

  Callback callback;
};

template <typename Fn>
inline constexpr bool kIsCallback =
    std::is_invocable_v<std::decay_t<Fn> &, OpBuilder &, Location, ValueRange>;

/// A callback that fills an entry block. It is copied or moved by `store`.
class BodyCallback {
public:
  template <typename Fn,
            If<kIsCallback<Fn> &&
               !std::is_function_v<std::remove_reference_t<Fn>>> = 0>
  BodyCallback(Fn &&fn)
      : object(std::addressof(fn)), makePlan([](const BodyCallback &self) {
          auto *given = static_cast<std::remove_reference_t<Fn> *>(
              const_cast<void *>(self.object));
          return planWith<std::decay_t<Fn>>(std::forward<Fn>(*given));
        }) {}
  template <typename Fn, If<std::is_function_v<Fn> && kIsCallback<Fn>> = 0>
  BodyCallback(Fn &fn)
      : function(reinterpret_cast<void (*)()>(&fn)),
        makePlan([](const BodyCallback &self) {
          return planWith<Fn *>(reinterpret_cast<Fn *>(self.function));
        }) {}

  RegionPlan *plan() const { return makePlan(*this); }
  bool isSet() const { return makePlan; }

private:
  template <typename>
  friend struct BasicBody;
  BodyCallback() = default;

  template <typename Callback, typename Fn>
  static RegionPlan *planWith(Fn &&fn) {
    return new RegionPlanWith<Callback>(std::forward<Fn>(fn));
  }

  const void *object = nullptr;
  void (*function)() = nullptr;
  RegionPlan *(*makePlan)(const BodyCallback &) = nullptr;
};

/// The default argument of a region's setter. `{}` is an empty list of types.
struct EntryBlock {
  explicit EntryBlock() = default;
};

/// Whatever a region's setter accepts alone.
template <typename Types>
struct BasicBody {
  BasicBody() : types() {}
  BasicBody(std::nullopt_t) : isUnset(true) {}
  BasicBody(EntryBlock) {}
  BasicBody(ExistingRegion source) : source(source) {}
  BasicBody(TypeRange types) : types(types) {}
  BasicBody(std::initializer_list<Type> types) : types(types) {}
  template <typename T, If<kConverts<T, Types>> = 0>
  BasicBody(const T &types) : types(types) {}
  template <typename Fn, If<kIsCallback<Fn>> = 0, typename = void>
  BasicBody(Fn &&fn) : callback(std::forward<Fn>(fn)) {}
  BasicBody(Types types, BodyCallback callback)
      : types(types), callback(callback) {}

  Types types = std::nullopt;
  BodyCallback callback;
  ExistingRegion source;
  bool isUnset = false;
};

using Body = BasicBody<Types>;

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE RegionPlan &
addPlan(Fields fields, unsigned field, const Later<Body, Lazy> &body) {
  RegionPlan &plan =
      fields.own(body.callback.isSet() ? body.callback.plan() : new RegionPlan);
  plan.source = body.source;
  plan.hasArgumentTypes = !body.types.isUnset();
  body.types.appendTo(plan.argumentTypes);
  for (Type type : plan.argumentTypes)
    if (!type)
      fields.fail(field, "has a null argument type");
  if (fields.info(field).has(kVariadic))
    plan.previous = fromWord<RegionPlan *>(fields.slot(field));
  fields.slot(field) = toWord(&plan);
  return plan;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void addEntryBlock(Fields fields,
                                                              unsigned field) {
  if (fields.info(field).has(kVariadic))
    addPlan(fields, field, Later<Body, Lazy>(EntryBlock()));
  else
    fields.slot(field) = kEntryBlockOnly;
}

template <typename Types>
inline void store(Fields fields, unsigned field, const BasicBody<Types> &body) {
  if (body.isUnset)
    fields.slot(field) = 0;
  else if (body.callback.isSet() || body.source.region || !body.types.isUnset())
    addPlan(fields, field, body);
  else
    addEntryBlock(fields, field);
}

template <typename Types>
void store(Fields fields, unsigned field, const Types &argumentTypes,
           const BodyCallback &callback) {
  addPlan(fields, field, BasicBody<Types>(argumentTypes, callback));
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_REGIONARGUMENTS_H
