// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The attributes of an op that are none of its fields.

#ifndef MLIR_BUILDERS_DETAIL_DISCARDABLE_H
#define MLIR_BUILDERS_DETAIL_DISCARDABLE_H

#include "mlir-builders/detail/Arguments.h"
#include "mlir-builders/detail/Segments.h"

namespace mlir::builders::detail {

inline bool isOwnName(const OpInfo &info, StringRef name) {
  if ((info.flags & kOperandSegments && name == kOperandSegmentsName) ||
      (info.flags & kResultSegments && name == kResultSegmentsName))
    return true;
  for (unsigned field = 0; field != info.numFields; ++field)
    if (info.fields[field].storedAs && name == info.fields[field].storedAs)
      return true;
  return false;
}

/// The dictionary of `op`, less the fields that it keeps there.
MLIR_BUILDERS_LAZY DictionaryAttr discardableAttrsOf(const OpInfo &info,
                                                     Operation *op) {
  NamedAttrList discardable;
  for (NamedAttribute attribute : op->getRawDictionaryAttrs())
    if (!isOwnName(info, attribute.getName()))
      discardable.push_back(attribute);
  return discardable.getDictionary(op->getContext());
}

/// A null attribute removes the name.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
store(Fields fields, StringRef name, Attribute attribute) {
  if (name.empty())
    return fields.fail("a discardable attribute needs a name");
  if (isOwnName(fields.info(), name))
    return fields.fail(fields.join(
        {"'", name, "' is one of its own attributes, not a discardable one"}));
  NamedAttrList all(fields.state().discardable);
  if (attribute)
    all.set(StringAttr::get(fields.context(), name), attribute);
  else
    all.erase(name);
  fields.state().discardable = all.getDictionary(fields.context());
}

struct DiscardableSink {
  MLIR_BUILDERS_LAZY void add(const NamedAttribute &attribute) const {
    store(fields, attribute.getName(), attribute.getValue());
  }

  Fields fields;
};

/// Any range of named attributes, or a dictionary that may be null.
template <typename List>
struct OrDictionary : List {
  using List::List;
  OrDictionary() = default;
  OrDictionary(const DictionaryAttr &all) : List(all ? List(all) : List()) {}
};
using NamedAttributes = OrDictionary<ListOf<NamedAttribute, DiscardableSink>>;

template <typename List>
void store(Fields fields, const OrDictionary<List> &attributes) {
  DiscardableSink sink{fields};
  attributes.feed(sink);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_DISCARDABLE_H
