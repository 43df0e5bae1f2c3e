// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads typed values out of JSON. See Field.h.

#include "Field.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/VersionTuple.h"

using namespace llvm;

namespace mlir::builders::vulkan {

std::string suggest(StringRef name, ArrayRef<StringRef> names) {
  StringRef best;
  unsigned bestDistance = std::min<size_t>(3, name.size() / 2) + 1;
  for (StringRef candidate : names) {
    unsigned distance = name.edit_distance_insensitive(candidate);
    if (distance < bestDistance)
      std::tie(best, bestDistance) = std::make_pair(candidate, distance);
  }
  return best.empty() ? "" : (" (did you mean '" + best + "'?)").str();
}

void Field::requireFields(ArrayRef<StringRef> names,
                          ArrayRef<StringRef> optional) const {
  // Report unknown fields first, since a misspelt field is also a missing one.
  for (StringRef key : keys())
    if (!is_contained(names, key) && !is_contained(optional, key))
      fail("unknown field '" + (*this)[key].path + "'" + suggest(key, names));
  for (StringRef name : names)
    if (!(*this)[name].exists())
      fail("missing field '" + (*this)[name].path + "'");
}

Field Field::operator[](StringRef name) const {
  const json::Object *object = value ? value->getAsObject() : nullptr;
  return {object ? object->get(name) : nullptr,
          (path + (path.empty() ? "" : ".") + name).str(), *fault};
}

std::vector<StringRef> Field::keys() const {
  std::vector<StringRef> result;
  if (is(json::Value::Object))
    append_range(result, make_first_range(*value->getAsObject()));
  else
    mustBe("an object");
  sort(result);
  return result;
}

std::vector<Field> Field::elements() const {
  std::vector<Field> result;
  if (is(json::Value::Array))
    for (auto [index, element] : enumerate(*value->getAsArray()))
      result.emplace_back(&element, formatv("{0}[{1}]", path, index), *fault);
  else
    mustBe("an array");
  return result;
}

uint32_t Field::number(uint32_t most) const {
  std::optional<int64_t> n = value ? value->getAsInteger() : std::nullopt;
  if (n && *n >= 0 && *n <= most)
    return *n;
  mustBe("an integer from 0 to " + Twine(most));
  return 0;
}

std::array<uint32_t, 3> Field::triple() const {
  std::vector<Field> parts = elements();
  if (parts.size() == 3)
    return {parts[0].number(), parts[1].number(), parts[2].number()};
  mustBe("three integers");
  return {};
}

bool Field::boolean() const {
  std::optional<bool> b = value ? value->getAsBoolean() : std::nullopt;
  if (!b)
    mustBe("true or false");
  return b.value_or(false);
}

StringRef Field::string() const {
  std::optional<StringRef> s = value ? value->getAsString() : std::nullopt;
  if (!s)
    mustBe("a string");
  return s.value_or("");
}

uint32_t Field::apiVersion() const {
  VersionTuple version;
  // The limits come from the widths of the bit fields in a Vulkan version.
  if (version.tryParse(string()) || version.getMajor() != 1 ||
      version.getMinor().value_or(1024) > 1023 ||
      version.getSubminor().value_or(0) > 4095 || version.getBuild()) {
    mustBe("a Vulkan version such as \"1.3.280\"");
    return 0;
  }
  return VK_MAKE_API_VERSION(0, 1, *version.getMinor(),
                             version.getSubminor().value_or(0));
}

int32_t Field::enumerant(ArrayRef<Enumerant> table) const {
  if (is(json::Value::Number))
    return number(INT32_MAX);
  if (const Enumerant *found = findName(table, string()))
    return found->value;
  SmallVector<StringRef> names;
  for (const Enumerant &known : table)
    if (*known.mlirName)
      names.push_back(known.mlirName);
  mustBe("one of " + join(names, ", ") + ", or Vulkan's number for it");
  return 0;
}

void Field::mustBe(const Twine &expected) const {
  if (!value)
    return fail("missing field '" + path + "'");
  fail(formatv("'{0}' is {1}, but must be ", path, *value) + expected);
}

void Field::fail(const Twine &message) const {
  if (fault->empty())
    *fault = message.str();
}

} // namespace mlir::builders::vulkan
