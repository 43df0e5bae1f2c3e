// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter type of the setters for native properties, and how a builder
// holds their values.

#ifndef MLIR_BUILDERS_DETAIL_PROPERTYARGUMENTS_H
#define MLIR_BUILDERS_DETAIL_PROPERTYARGUMENTS_H

#include "mlir-builders/detail/AttributeArguments.h"

#include <cstring>

namespace mlir::builders::detail {

/// The value of a native property. Its codec can `assign` it to its `Storage`.
template <typename Codec>
struct Property {
  using Plain = typename Codec::Plain;

  Property() {
    if constexpr (std::is_default_constructible_v<Plain>)
      plain.emplace();
  }
  Property(std::nullopt_t none) {
    if constexpr (kConverts<std::nullopt_t, Plain>)
      plain.emplace(none);
  }
  Property(std::initializer_list<typename BracedElement<Plain>::Type> list)
      : plain(std::in_place, list.begin(), list.end()) {}
  template <typename T, If<kIsPlain<T, Plain>> = 0>
  Property(const T &given)
      : plain(static_cast<Plain>(given)), fits(fitsIn<Plain>(given)) {}

  std::optional<Plain> plain;
  bool fits = true;
};

template <typename Storage>
inline constexpr bool kFitsInWord =
    sizeof(Storage) <= sizeof(Word) && std::is_trivially_copyable_v<Storage>;

/// A property may be stored in a C array, which has no assignment.
template <typename Storage>
void copyProperty(Storage &to, const Storage &from) {
  if constexpr (std::is_array_v<Storage>)
    llvm::copy(from, to);
  else
    to = from;
}

template <typename Storage>
void storeProperty(Fields fields, unsigned field, const Storage &value) {
  if constexpr (kFitsInWord<Storage>) {
    std::memcpy(fields.allocateList(field, 1), &value, sizeof(Storage));
  } else {
    Storage &owned = fields.own(new OwnedValue<Storage>).value;
    copyProperty(owned, value);
    fields.slot(field) = toWord(&owned);
  }
}

/// Leaves `value` at its default if the property is unset.
template <typename Storage>
void loadProperty(Fields fields, unsigned field, Storage &value) {
  if (!fields.has(field))
    return;
  if constexpr (kFitsInWord<Storage>)
    std::memcpy(static_cast<void *>(&value), fields.list(field).data(),
                sizeof(Storage));
  else
    copyProperty(value, *fromWord<Storage *>(fields.slot(field)));
}

template <typename Codec>
void store(Fields fields, unsigned field, const Property<Codec> &given) {
  fields.slot(field) = 0;
  if (!given.fits)
    return fields.fail(field, kTooWide);
  if (!given.plain)
    return;
  typename Codec::Storage storage{};
  Codec::assign(storage, *given.plain);
  storeProperty(fields, field, storage);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_PROPERTYARGUMENTS_H
