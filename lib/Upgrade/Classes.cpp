// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements the queries on the structs of Classes.h. ReadClasses.cpp fills
// those structs from manifests.

#include "Upgrade/Classes.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {

size_t Signature::numRequired() const {
  auto last = find_if(reverse(parameters), [](const Parameter &each) {
    return each.defaultValue.empty();
  });
  return parameters.rend() - last;
}

size_t Signature::numRequiredIn(bool isUnwrappedForm) const {
  bool needsOneMore =
      knowsForms && !isUnwrappedForm && unwrapsAnyOf(parameters.size());
  return std::min(numRequired() + needsOneMore, parameters.size());
}

bool Signature::unwrapsAnyOf(size_t count) const {
  return any_of(ArrayRef(parameters).take_front(count),
                [](const Parameter &each) { return each.unwraps; });
}

bool Signature::takes(size_t numArguments) const {
  return numRequired() <= numArguments && numArguments <= parameters.size();
}

std::optional<size_t> Signature::indexOf(StringRef name) const {
  for (auto [index, parameter] : enumerate(parameters))
    if (parameter.name == name)
      return index;
  return std::nullopt;
}

StringRef Class::noun() const {
  static constexpr StringLiteral nouns[] = {"op", "attribute", "type", "enum"};
  return isSubclass ? StringLiteral("subclass") : nouns[size_t(kind)];
}

StringRef Class::shortClass() const {
  return StringRef(cppClass).substr(cppClass.rfind(':') + 1);
}

StringRef Class::cppNamespace() const {
  return StringRef(cppClass).drop_back(shortClass().size()).rtrim(':');
}

const Setter *Class::findSetter(StringRef setterName) const {
  auto found = partition_point(
      setters, [&](const Setter &setter) { return setter.name < setterName; });
  return found != setters.end() && found->name == setterName ? &*found
                                                             : nullptr;
}

Words accessorsOf(StringRef getter) {
  if (!getter.consume_front("get"))
    return {};
  std::string stem = getter.str();
  return {"get" + stem,
          "get" + stem + "Attr",
          "get" + stem + "AttrName",
          "get" + stem + "Mutable",
          "set" + stem,
          "set" + stem + "Attr",
          "remove" + stem + "Attr"};
}

const Setter *Class::findAccessed(StringRef accessor) const {
  if (!accessor.starts_with("get") && !accessor.starts_with("set") &&
      !accessor.starts_with("remove"))
    return nullptr;
  const Setter *found = nullptr;
  for (const Setter &setter : setters) {
    if (setter.getter == accessor)
      return &setter;
    if (!setter.getter.empty() &&
        accessor.contains(StringRef(setter.getter).substr(3)) &&
        is_contained(accessorsOf(setter.getter), accessor))
      found = &setter;
  }
  return found;
}

const Setter *Class::findOnlyResult() const {
  auto isResult = [](const Setter &each) {
    return each.kind == FieldKind::Result && each.position;
  };
  if (count_if(setters, isResult) != 1)
    return nullptr;
  const Setter &result = *find_if(setters, isResult);
  return result.arity == manifest::Arity::Single ? &result : nullptr;
}

bool Manifests::omitsFrom(StringRef dialect) const {
  return any_of(omissions,
                [&](const Omission &each) { return each.dialect == dialect; });
}

const Class *Manifests::find(StringRef cppClass) const {
  auto found = classes.find(cppClass);
  return found == classes.end() ? nullptr : &found->second;
}

bool Manifests::accountsFor(const std::string &dialect) const {
  return dialects.count(dialect) ||
         (dialectsOfMLIR && !dialectsOfMLIR->count(dialect));
}

} // namespace mlir::builders::upgrade
