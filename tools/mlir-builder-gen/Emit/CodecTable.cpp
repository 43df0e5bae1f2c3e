// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the structs that turn plain C++ values into attributes.

#include "Emit/CodecTable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builder_gen {

/// {0}: the struct's name. {1}: the attribute class. {2}: the plain type.
/// {3}: whether the dialect must be loaded. {4}: the conversion. It is a
/// template since ODS's code may need more than the op's header declares.
static constexpr const char *kAttributeCodec = R"(struct {0} {{
  using Storage = {1};
  using Plain = {2};
  static constexpr bool kNeedsDialect = {3};
  template <typename T>
  static ::mlir::Attribute make([[maybe_unused]] ::mlir::Builder &odsBuilder,
                                [[maybe_unused]] const T &odsValue) {{
    return {4};
  }
};

)";

/// {0}: the struct's name. {1}: the storage. {2}: the plain type. {3}: code.
static constexpr const char *kPropertyCodec = R"(struct {0} {{
  using Storage = {1};
  using Plain = {2};
  template <typename T>
  static void assign(Storage &odsStorage, T odsValue) {{
    {3};
  }
};

)";

/// {0}: the struct's name. {1}: the code that makes the type.
static constexpr const char *kResultTypeCodec = R"(struct {0} {{
  template <typename = void>
  static ::mlir::Type make([[maybe_unused]] ::mlir::Builder &odsBuilder) {{
    return {1};
  }
};

)";

static std::string contentOf(const Codec &codec) {
  return utostr(static_cast<unsigned>(codec.shape)) +
         utostr(codec.needsDialect) + codec.storage + '\0' + codec.plain +
         '\0' + codec.code;
}

CodecTable::CodecTable(ArrayRef<const Op *> ops) {
  for (const Op *op : ops)
    for (const Field &field : op->fields)
      if (field.codec && field.origin != Origin::GroupSizes)
        add(*field.codec);
}

void CodecTable::add(const Codec &codec) {
  if (codec.element)
    add(*codec.element);
  if (codec.code.empty() ||
      !entryByContent.try_emplace(contentOf(codec), entries.size()).second)
    return;
  std::string name = "Make";
  StringRef storage = codec.storage;
  copy_if(storage.substr(storage.rfind(':') + 1), std::back_inserter(name),
          isAlnum);
  if (unsigned earlier = usesOfName[name]++)
    name += "_" + utostr(earlier);
  entries.push_back({name, &codec});
}

void CodecTable::emitDefinitions(raw_ostream &os) const {
  for (const auto &[name, codec] : entries) {
    if (codec->shape == Codec::Shape::Property)
      os << formatv(kPropertyCodec, name, codec->storage, codec->plain,
                    codec->code);
    else if (codec->shape == Codec::Shape::ResultType)
      os << formatv(kResultTypeCodec, name, codec->code);
    else
      os << formatv(kAttributeCodec, name, codec->storage, codec->plain,
                    codec->needsDialect, codec->code);
  }
}

void CodecTable::emitInstantiations(raw_ostream &os) const {
  for (const auto &[name, codec] : entries) {
    bool isList = codec->shape == Codec::Shape::Numbers;
    if (!isList && codec->shape != Codec::Shape::Value)
      continue;
    std::string plain = name + "::Plain";
    os << "template ::mlir::Attribute " << name
       << "::make(::mlir::Builder &, const "
       << (isList ? "::llvm::ArrayRef<" + plain + ">" : plain) << " &);\n";
  }
}

std::string CodecTable::parameterType(const Codec &codec,
                                      bool emptyIsUnset) const {
  auto name = [&] {
    return entries[entryByContent.lookup(contentOf(codec))].name;
  };
  std::string listEnd = emptyIsUnset ? ", true>" : ">";
  switch (codec.shape) {
  case Codec::Shape::Object:
    return "mb::AttrObject<" + codec.storage + ">";
  case Codec::Shape::Flag:
    return "mb::Flag";
  case Codec::Shape::Value:
    return "mb::AttrOrValue<" + name() + ">";
  case Codec::Shape::Numbers:
    return "mb::AttrOrNumbers<" + name() + listEnd;
  case Codec::Shape::List:
    return "mb::AttrOrList<" + parameterType(*codec.element, false) + listEnd;
  case Codec::Shape::Property:
    return "mb::Property<" + name() + ">";
  case Codec::Shape::ResultType:
    return "mb::TypeOrFlag<" + name() + ">";
  }
  llvm_unreachable("unknown shape of codec");
}

} // namespace mlir::builder_gen
