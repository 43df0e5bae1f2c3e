// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes a user's mistakes in a builder that `from` has filled.

#ifndef MLIR_BUILDERS_TEST_SWEEP_INPUTS_MUTATOR_H
#define MLIR_BUILDERS_TEST_SWEEP_INPUTS_MUTATOR_H

#include "mlir-builders/Builders.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/SetVector.h"

#include <random>

namespace mlir::builders::test {

/// What may be swapped in: all that the inputs hold, and some oddities.
struct Pool {
  explicit Pool(MLIRContext *context) {
    for (const char *text :
         {"i1",
          "i32",
          "si8",
          "f32",
          "f8E4M3FN",
          "index",
          "none",
          "complex<f32>",
          "tensor<f32>",
          "tensor<*xf32>",
          "tensor<0xi1>",
          "tensor<4x?xi32>",
          "tensor<4x8xcomplex<f32>>",
          "tensor<4x8xindex>",
          "tensor<4x8xi1>",
          "tensor<4xvector<2xf32>>",
          "memref<f32>",
          "memref<*xf32>",
          "memref<4x8xf32, affine_map<(i, j) -> (i mod 2, j)>>",
          "memref<4xmemref<2xf32>>",
          "vector<f32>",
          "vector<[4]xf32>",
          "vector<2x3xi1>",
          "(i32) -> i32",
          "tuple<>"})
      oddTypes.push_back(parseType(text, context));
    for (const char *text :
         {"[]", "[[]]", "[-1]", "[[0], [0]]", "array<i64>",
          "array<i64: -2, 99>", "array<i32>", "array<i32: -1>", "-1", "1000",
          "-1 : i32", "1000 : i32", "-1 : index", "1000 : index",
          "affine_map<() -> ()>", "\"\"", "unit", "[affine_map<() -> (0)>]",
          "none"})
      add(parseAttribute(text, context));
  }

  void add(Attribute attribute) {
    if (attributes.insert(attribute))
      byClass[classOf(attribute)].push_back(attribute);
  }
  /// The C++ classes of dense arrays differ only in their element type.
  using Class = std::pair<TypeID, Type>;
  static Class classOf(Attribute attribute) {
    auto array = dyn_cast<DenseArrayAttr>(attribute);
    return {attribute.getTypeID(), array ? array.getElementType() : Type()};
  }
  void addAllIn(Operation *root) {
    root->walk([&](Operation *op) {
      types.insert(op->operand_type_begin(), op->operand_type_end());
      for (NamedAttribute attribute : op->getAttrDictionary())
        add(attribute.getValue());
    });
  }

  SmallVector<Type> oddTypes;
  llvm::SetVector<Type> types;
  llvm::SetVector<Attribute> attributes;
  llvm::DenseMap<Class, SmallVector<Attribute>> byClass;
};

/// It works on the state, since only so can one loop reach every op's setters.
class Mutator {
public:
  Mutator(const Pool &pool, detail::State &state, unsigned seed,
          raw_ostream &log)
      : pool(pool), state(state), random(seed), log(log) {}

  void mutate() {
    for (unsigned count = 1 + below(2); count && state.numFields(); --count)
      mutate(below(state.numFields()));
  }

private:
  size_t below(size_t limit) { return random() % limit; }
  template <typename Range>
  auto pick(const Range &range) {
    return range[below(range.size())];
  }

  /// Often `like` with another element type or shape, which gets past ODS.
  Type anyType(Type like) {
    Type other = below(2) ? pick(pool.oddTypes) : pick(pool.types);
    auto shaped = dyn_cast_if_present<ShapedType>(like);
    if (!shaped || !isa<RankedTensorType, MemRefType, VectorType>(like) ||
        below(2))
      return other;
    Type element = getElementTypeOrSelf(other);
    if (element.isIntOrIndexOrFloat() ||
        (isa<ComplexType>(element) && !isa<VectorType>(like)))
      return shaped.cloneWith(std::nullopt, element);
    return isa<TensorType>(like) ? shaped.clone({2, 3, 5}) : other;
  }
  Type anyLike(Type like) { return anyType(like); }
  Value anyLike(Value like) {
    OperationState cast(state.loc, "builtin.unrealized_conversion_cast");
    cast.addTypes(anyType(like ? like.getType() : Type()));
    return state.builder->create(cast)->getResult(0);
  }
  static Type typeOf(Type type) { return type; }
  static Type typeOf(Value value) { return value.getType(); }

  template <typename T>
  void mutateElements(unsigned field) {
    if (!state.about(field).has(detail::kVariadic)) {
      T element = below(8) ? anyLike(state.get<T>(field)) : T();
      detail::store(state, field, element);
      element ? log << typeOf(element) : log << "null";
      return;
    }
    SmallVector<T> list;
    for (detail::Word word : state.list(field))
      list.push_back(detail::fromWord<T>(word));
    size_t choice = below(5);
    if (list.empty() || choice == 0)
      list.push_back(anyLike(list.empty() ? T() : list.back()));
    else if (choice == 1)
      list.clear();
    else if (choice == 2)
      list.push_back(T(list.back()));
    else if (T &element = list[below(list.size())]; true)
      element = anyLike(element);
    detail::setList(state, field, ArrayRef<T>(list));
    llvm::interleaveComma(list, log,
                          [&](T element) { log << typeOf(element); });
  }

  /// A setter's type keeps other classes out, so hints needn't.
  bool isReadUnchecked(unsigned field) const {
    return state.about(field).has(detail::kExtra) ||
           llvm::any_of(state.info->allHints(), [](const detail::Hint &hint) {
             return hint.is(detail::Hint::Precondition);
           });
  }

  void mutateAttribute(unsigned field) {
    auto old = state.get<Attribute>(field);
    Attribute given;
    if (old && pool.byClass.count(Pool::classOf(old)) && below(4))
      given = pick(pool.byClass.find(Pool::classOf(old))->second);
    else if (below(2) && !isReadUnchecked(field))
      given = pick(pool.attributes);
    state.slot(field) = detail::toWord(given);
    given ? log << given : log << "null";
  }

  void mutateRegion(unsigned field) {
    size_t choice = below(3);
    if (choice == 0)
      detail::store(state, field, detail::Body(std::nullopt));
    else if (choice == 1)
      detail::store(state, field, detail::Body(detail::EntryBlock()));
    else
      detail::store(state, field, detail::Body(pick(pool.oddTypes)));
    log << std::array{"unset", "to fill later", "one argument"}[choice];
  }

  void mutate(unsigned field) {
    log << " ." << state.about(field).name << "(";
    switch (state.about(field).kind) {
    case detail::Kind::Operand:
      mutateElements<Value>(field);
      break;
    case detail::Kind::Result:
      mutateElements<Type>(field);
      break;
    case detail::Kind::Attribute:
      mutateAttribute(field);
      break;
    case detail::Kind::Region:
      mutateRegion(field);
      break;
    case detail::Kind::Property:
    case detail::Kind::Successor:
    case detail::Kind::Parameter:
      break;
    }
    log << ")";
  }

  const Pool &pool;
  detail::State &state;
  std::mt19937 random;
  raw_ostream &log;
};

} // namespace mlir::builders::test

#endif // MLIR_BUILDERS_TEST_SWEEP_INPUTS_MUTATOR_H
