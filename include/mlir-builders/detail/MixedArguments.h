// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter type of a setter that splits a list of constants and values
// between an attribute and a variadic operand.

#ifndef MLIR_BUILDERS_DETAIL_MIXEDARGUMENTS_H
#define MLIR_BUILDERS_DETAIL_MIXEDARGUMENTS_H

#include "mlir-builders/detail/Arguments.h"

namespace mlir::builders::detail {

/// An element of a mixed list.
struct StaticOrDynamic {
  template <typename U, If<kIsInteger<U>> = 0>
  StaticOrDynamic(U given) : constant(static_cast<int64_t>(given)) {}
  template <typename U, If<kConverts<U, Value>> = 0>
  StaticOrDynamic(U given) : value(given), isValid(value) {}
  template <typename U, If<std::is_base_of_v<Attribute, U>> = 0>
  StaticOrDynamic(U given) : StaticOrDynamic(OpFoldResult(Attribute(given))) {}
  MLIR_BUILDERS_LAZY StaticOrDynamic(OpFoldResult given) {
    auto integer = llvm::dyn_cast_if_present<IntegerAttr>(
        llvm::dyn_cast_if_present<Later<Attribute, Lazy>>(given));
    if (integer)
      constant = integer.getValue().getSExtValue();
    else
      value = llvm::dyn_cast_if_present<Later<Value, Lazy>>(given);
    isValid = integer || value;
  }

  int64_t constant = ShapedType::kDynamic;
  Value value;
  bool isValid = true;
};

/// A braced list of `StaticOrDynamic`s, or any range of what converts to them.
/// Unlike a `ListOf` it knows its size, so its loop needs no vectors.
struct Mixed {
  MLIR_BUILDERS_LAZY Mixed(std::initializer_list<StaticOrDynamic> list = {})
      : source(list.begin()), size(list.size()),
        split(&splitArray<Later<StaticOrDynamic, Lazy>>) {}
  template <typename Range, If<kConverts<ElementOf<Range>, StaticOrDynamic> &&
                               !kIsRangeProbe<Range>> = 0>
  Mixed(const Range &range)
      : source(&range), size(llvm::range_size(range)),
        split(&splitRange<Range>) {}

  const void *source;
  size_t size;
  /// Returns the end of the values, or null if an element is not valid.
  Word *(*split)(const void *source, size_t size, int64_t *constants,
                 Word *values);

private:
  template <typename Iterator>
  static Word *splitFrom(Iterator next, size_t size, int64_t *constants,
                         Word *values) {
    for (size_t i = 0; i != size; ++i, ++next) {
      const StaticOrDynamic &element = *next;
      if (!element.isValid)
        return nullptr;
      constants[i] = element.constant;
      if (element.value)
        *values++ = toWord(element.value);
    }
    return values;
  }
  template <typename T>
  static Word *splitArray(const void *array, size_t size, int64_t *constants,
                          Word *values) {
    return splitFrom(static_cast<const T *>(array), size, constants, values);
  }
  template <typename Range>
  static Word *splitRange(const void *range, size_t size, int64_t *constants,
                          Word *values) {
    return splitFrom(llvm::adl_begin(*static_cast<const Range *>(range)), size,
                     constants, values);
  }
};

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void store(Fields fields,
                                                      unsigned staticField,
                                                      unsigned dynamicField,
                                                      const Mixed &mixed) {
  size_t size = mixed.size;
  Word *values = fields.allocateList<Lazy>(dynamicField, size);
  auto *constants = fields.allocateArray<Later<int64_t, Lazy>>(size);
  Word *end = mixed.split(mixed.source, size, constants, values);
  Fields::shortenList(values, end ? end - values : 0);
  if (!end)
    return fields.fail(staticField,
                       "has an element that is null or no integer");
  fields.slot(staticField) =
      toWord(DenseI64ArrayAttr::get(fields.context(), {constants, size}));
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_MIXEDARGUMENTS_H
