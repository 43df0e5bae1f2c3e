// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the structs that turn plain C++ values into attributes.

#include "Emit/CppText.h"
#include "Emit/Spec.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

/// {0}: the struct's name. {1}: the attribute class. {2}: the plain type.
/// {3}: whether the dialect must be loaded. {4}: the conversion. {5}: the
/// range. It is a template since ODS's code may need more than the op's header
/// declares.
static constexpr const char *kAttributeCodec = R"(  struct {0} {{
    using Storage = {1};
    using Plain = {2};
    static constexpr bool kNeedsDialect = {3};
{5}    template <typename T>
    static ::mlir::Attribute make([[maybe_unused]] ::mlir::Builder &odsBuilder, [[maybe_unused]] const T &odsValue) {{
      return {4};
    }
  };
)";

/// {0}: the bits of the integer type. {1}: its signedness.
static constexpr const char *kIntegerRange =
    R"(    static constexpr unsigned kWidth = {0};
    static constexpr auto kSignedness = ::mlir::IntegerType::{1};
)";

/// {0}: the struct's name. {1}: the storage. {2}: the plain type. {3}: code.
static constexpr const char *kPropertyCodec = R"(  struct {0} {{
    using Storage = {1};
    using Plain = {2};
    template <typename T>
    static void assign(Storage &odsStorage, T odsValue) {{
      {3};
    }
  };
)";

/// {0}: the struct's name. {1}: the code that makes the type.
static constexpr const char *kResultTypeCodec = R"(  struct {0} {{
    static ::mlir::Type make([[maybe_unused]] ::mlir::Builder &odsBuilder) {{
      return {1};
    }
  };
)";

const Codec *codecWithCode(const Field &field) {
  if (!field.codec || field.origin == Origin::GroupSizes)
    return nullptr;
  const Codec *codec = &*field.codec;
  while (codec->element)
    codec = codec->element.get();
  return codec->code.empty() ? nullptr : codec;
}

std::string codecName(const Field &field) {
  return "Make" + capitalized(field.name);
}

std::string otherCodecName(const Field &field, size_t index) {
  return "Also" + utostr(index) + codecName(field);
}

static void emitCodec(const Codec &codec, StringRef name, raw_ostream &os) {
  std::string range;
  if (codec.range)
    range = formatv(kIntegerRange, codec.range->width, codec.range->signedness);
  if (codec.shape == Codec::Shape::Property)
    os << formatv(kPropertyCodec, name, codec.storage, codec.plain, codec.code);
  else if (codec.shape == Codec::Shape::ResultType)
    os << formatv(kResultTypeCodec, name, codec.code);
  else
    os << formatv(kAttributeCodec, name, codec.storage, codec.plain,
                  codec.needsDialect, codec.code, range);
}

void emitCodecs(const Op &op, raw_ostream &os) {
  for (const Field &field : op.fields) {
    if (const Codec *codec = codecWithCode(field))
      emitCodec(*codec, codecName(field), os);
    for (auto [index, other] : enumerate(field.otherCodecs))
      emitCodec(other, otherCodecName(field, index), os);
  }
}

static std::string parameterType(const Codec &codec, const std::string &name,
                                 bool emptyIsUnset) {
  std::string listEnd = emptyIsUnset ? ", /*EmptyIsUnset=*/true>" : ">";
  switch (codec.shape) {
  case Codec::Shape::Object:
    return "mb::AttrObject<" + codec.storage + ">";
  case Codec::Shape::Flag:
    return "mb::Flag";
  case Codec::Shape::Value:
    return "mb::AttrOrValue<" + name + ">";
  case Codec::Shape::Numbers:
    return "mb::AttrOrNumbers<" + name + listEnd;
  case Codec::Shape::List:
    return "mb::AttrOrList<" + parameterType(*codec.element, name, false) +
           listEnd;
  case Codec::Shape::Property:
    return "mb::Property<" + name + ">";
  case Codec::Shape::ResultType:
    return "mb::TypeOrFlag<" + name + ">";
  }
  llvm_unreachable("unknown shape of codec");
}

std::string codecParameterType(const Field &field) {
  std::string type = parameterType(
      *field.codec, "typename Spec::" + codecName(field), field.emptyIsUnset);
  for (size_t index = 0; index != field.otherCodecs.size(); ++index)
    type = formatv("mb::OrAlso<{0}, typename Spec::{1}>", type,
                   otherCodecName(field, index))
               .str();
  return type;
}

} // namespace mlir::builders::gen
