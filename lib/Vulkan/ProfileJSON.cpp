// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads and writes the JSON form of a device profile.

#include "Names.h"
#include "Support/ByteOrderMark.h"
#include "Support/JSONNesting.h"
#include "mlir-builders/Vulkan/DeviceProfile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VersionTuple.h"

using namespace llvm;

namespace mlir::builders::vulkan {

static constexpr StringLiteral formatName = "mlir-builders-device-profile";
static constexpr int64_t formatVersion = 1;

/// " (did you mean 'x'?)" if one of `names` is close to `name`.
static std::string suggest(StringRef name, ArrayRef<StringRef> names) {
  StringRef best;
  unsigned bestDistance = std::min<size_t>(3, name.size() / 2) + 1;
  for (StringRef candidate : names) {
    unsigned distance = name.edit_distance_insensitive(candidate);
    if (distance < bestDistance)
      std::tie(best, bestDistance) = std::make_pair(candidate, distance);
  }
  return best.empty() ? "" : (" (did you mean '" + best + "'?)").str();
}

namespace {
/// A value, and the path by which a message names it. Once a fault has been
/// found, reading goes on with empty values and reports nothing more.
/// json::ObjectMapper can't quote the value, list the choices or suggest a
/// name, since its messages are literals, and it lets unknown fields pass.
class Field {
public:
  Field(const json::Value *value, std::string path, std::string &fault)
      : value(value), path(std::move(path)), fault(fault) {}

  /// Checks that this is an object with exactly these fields.
  void requireFields(ArrayRef<StringRef> names) const {
    const json::Object *object = value ? value->getAsObject() : nullptr;
    if (!object)
      return mustBe("an object");
    // Unknown ones first: a misspelt field is also a missing one.
    SmallVector<StringRef> keys(make_first_range(*object));
    sort(keys);
    for (StringRef key : keys)
      if (!is_contained(names, key))
        fail("unknown field '" + (*this)[key].path + "'" + suggest(key, names));
    for (StringRef name : names)
      if (!object->get(name))
        fail("missing field '" + (*this)[name].path + "'");
  }

  Field operator[](StringRef name) const {
    const json::Object *object = value ? value->getAsObject() : nullptr;
    return {object ? object->get(name) : nullptr,
            (path + (path.empty() ? "" : ".") + name).str(), fault};
  }

  std::vector<Field> elements() const {
    std::vector<Field> result;
    if (const json::Array *array = value ? value->getAsArray() : nullptr)
      for (auto [index, element] : enumerate(*array))
        result.emplace_back(&element, formatv("{0}[{1}]", path, index), fault);
    else
      mustBe("an array");
    return result;
  }

  uint32_t number(uint32_t most = UINT32_MAX) const {
    std::optional<int64_t> n = value ? value->getAsInteger() : std::nullopt;
    if (n && *n >= 0 && *n <= most)
      return *n;
    mustBe("an integer from 0 to " + Twine(most));
    return 0;
  }

  bool boolean() const {
    std::optional<bool> b = value ? value->getAsBoolean() : std::nullopt;
    if (!b)
      mustBe("true or false");
    return b.value_or(false);
  }

  StringRef string() const {
    std::optional<StringRef> s = value ? value->getAsString() : std::nullopt;
    if (!s)
      mustBe("a string");
    return s.value_or("");
  }

  /// A number stands for an enumerant that the writer had no name for.
  int32_t enumerant(ArrayRef<Enumerant> table) const {
    if (value && value->getAsNumber())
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

  void mustBe(const Twine &expected) const {
    if (!value)
      return fail("missing field '" + path + "'");
    fail(formatv("'{0}' is {1}, but must be ", path, *value) + expected);
  }

private:
  void fail(const Twine &message) const {
    if (fault.empty())
      fault = message.str();
  }

  const json::Value *value;
  std::string path;
  std::string &fault;
};
} // namespace

static VkCooperativeMatrixPropertiesKHR readRow(const Field &row) {
  row.requireFields({"mSize", "nSize", "kSize", "aType", "bType", "cType",
                     "resultType", "saturatingAccumulation", "scope"});
  auto type = [&](StringRef name) {
    return VkComponentTypeKHR(row[name].enumerant(componentTypes));
  };
  return make<VkCooperativeMatrixPropertiesKHR>()
      .mSize(row["mSize"].number())
      .nSize(row["nSize"].number())
      .kSize(row["kSize"].number())
      .aType(type("aType"))
      .bType(type("bType"))
      .cType(type("cType"))
      .resultType(type("resultType"))
      .saturatingAccumulation(row["saturatingAccumulation"].boolean())
      .scope(VkScopeKHR(row["scope"].enumerant(scopes)))
      .build();
}

static uint32_t readApiVersion(const Field &field) {
  VersionTuple version;
  // The bounds are those of the bits that Vulkan packs the parts into.
  if (version.tryParse(field.string()) || version.getMajor() != 1 ||
      version.getMinor().value_or(1024) > 1023 ||
      version.getSubminor().value_or(0) > 4095 || version.getBuild()) {
    field.mustBe("a Vulkan version such as \"1.3.280\"");
    return 0;
  }
  return VK_MAKE_API_VERSION(0, 1, *version.getMinor(),
                             version.getSubminor().value_or(0));
}

static DeviceFeatures readFeatures(const Field &list) {
  SmallVector<StringRef> names;
  for (const FeatureName &feature : featureNames)
    names.push_back(feature.name);
  DeviceFeatures features;
  for (const Field &element : list.elements()) {
    const auto *name = find(names, element.string());
    if (name == names.end())
      element.mustBe("the name of a feature" +
                     suggest(element.string(), names));
    else
      features.*featureNames[name - names.begin()].member = true;
  }
  return features;
}

static DeviceProfile readFields(const Field &root) {
  root.requireFields(
      {"format", "formatVersion", "name", "apiVersion", "vendorID", "deviceID",
       "deviceType", "subgroupSize", "minSubgroupSize", "maxSubgroupSize",
       "subgroupOperations", "maxComputeSharedMemorySize",
       "maxComputeWorkGroupInvocations", "maxComputeWorkGroupSize", "features",
       "cooperativeMatrices"});
  if (root["formatVersion"].number() != formatVersion)
    root["formatVersion"].mustBe(Twine(formatVersion));

  DeviceProfile profile;
  profile.name = root["name"].string().str();
  profile.apiVersion = readApiVersion(root["apiVersion"]);
  profile.vendorID = root["vendorID"].number();
  profile.deviceID = root["deviceID"].number();
  profile.deviceType =
      VkPhysicalDeviceType(root["deviceType"].enumerant(deviceTypes));
  profile.subgroupSize = root["subgroupSize"].number();
  profile.minSubgroupSize = root["minSubgroupSize"].number();
  profile.maxSubgroupSize = root["maxSubgroupSize"].number();
  profile.subgroupOperations = 0;
  for (const Field &operation : root["subgroupOperations"].elements())
    profile.subgroupOperations |= operation.enumerant(subgroupOperations);
  profile.maxComputeSharedMemorySize =
      root["maxComputeSharedMemorySize"].number();
  profile.maxComputeWorkGroupInvocations =
      root["maxComputeWorkGroupInvocations"].number();
  std::vector<Field> sizes = root["maxComputeWorkGroupSize"].elements();
  if (sizes.size() != profile.maxComputeWorkGroupSize.size())
    root["maxComputeWorkGroupSize"].mustBe("three integers");
  for (auto [size, field] : zip(profile.maxComputeWorkGroupSize, sizes))
    size = field.number();
  profile.features = readFeatures(root["features"]);
  for (const Field &row : root["cooperativeMatrices"].elements())
    profile.cooperativeMatrices.push_back(readRow(row));
  return profile;
}

Expected<DeviceProfile> parseProfile(StringRef json) {
  std::optional<std::string> text = support::decodeText(json);
  if (!text)
    return createStringError(
        "the device profile is truncated or damaged UTF-16");
  if (StringRef(*text).trim().empty())
    return createStringError("the device profile is empty");
  if (support::measureJSONNesting(*text).deepest > support::kMaxJSONDepth)
    return createStringError("not a device profile: it nests more than " +
                             Twine(support::kMaxJSONDepth) + " deep");
  Expected<json::Value> parsed = json::parse(*text);
  if (!parsed)
    return createStringError("the device profile is truncated or not JSON: " +
                             toString(parsed.takeError()));
  const json::Object *object = parsed->getAsObject();
  if (!object || object->getString("format") != StringRef(formatName))
    return createStringError(
        "not a device profile: its field 'format' must "
        "be \"" +
        formatName + "\"; `mlir-builder-run --dump-profile` writes one");
  if (int64_t version = object->getInteger("formatVersion").value_or(0);
      version > formatVersion)
    return createStringError("the device profile has format version " +
                             Twine(version) + ", and this release reads " +
                             Twine(formatVersion) + "; upgrade mlir-builders");

  std::string fault;
  DeviceProfile profile = readFields(Field(&*parsed, "", fault));
  if (!fault.empty())
    return createStringError(fault);
  if (Error error = verifyProfile(profile))
    return error;
  return profile;
}

Expected<DeviceProfile> readProfile(StringRef path) {
  auto file = MemoryBuffer::getFile(path);
  if (!file)
    return createFileError(path, file.getError());
  Expected<DeviceProfile> profile = parseProfile((*file)->getBuffer());
  if (!profile)
    return createFileError(path, profile.takeError());
  return profile;
}

/// Vulkan's own names change when an extension is promoted; its numbers don't.
static json::Value toJSON(ArrayRef<Enumerant> table, int32_t value) {
  const Enumerant *enumerant = findValue(table, value);
  if (enumerant && *enumerant->mlirName)
    return enumerant->mlirName;
  return value;
}

static void writeRow(const VkCooperativeMatrixPropertiesKHR &row,
                     json::OStream &out) {
  out.attribute("mSize", row.MSize);
  out.attribute("nSize", row.NSize);
  out.attribute("kSize", row.KSize);
  out.attribute("aType", toJSON(componentTypes, row.AType));
  out.attribute("bType", toJSON(componentTypes, row.BType));
  out.attribute("cType", toJSON(componentTypes, row.CType));
  out.attribute("resultType", toJSON(componentTypes, row.ResultType));
  out.attribute("saturatingAccumulation",
                row.saturatingAccumulation != VK_FALSE);
  out.attribute("scope", toJSON(scopes, row.scope));
}

static void writeFields(const DeviceProfile &profile, json::OStream &out) {
  out.attribute("format", formatName);
  out.attribute("formatVersion", formatVersion);
  out.attribute("name", json::isUTF8(profile.name)
                            ? profile.name
                            : json::fixUTF8(profile.name));
  out.attribute("apiVersion", versionName(profile.apiVersion));
  out.attribute("vendorID", profile.vendorID);
  out.attribute("deviceID", profile.deviceID);
  out.attribute("deviceType", toJSON(deviceTypes, profile.deviceType));
  out.attribute("subgroupSize", profile.subgroupSize);
  out.attribute("minSubgroupSize", profile.minSubgroupSize);
  out.attribute("maxSubgroupSize", profile.maxSubgroupSize);
  out.attributeArray("subgroupOperations", [&] {
    for (unsigned bit = 0; bit < 31; ++bit)
      if (profile.subgroupOperations & (1u << bit))
        out.value(toJSON(subgroupOperations, 1 << bit));
  });
  out.attribute("maxComputeSharedMemorySize",
                profile.maxComputeSharedMemorySize);
  out.attribute("maxComputeWorkGroupInvocations",
                profile.maxComputeWorkGroupInvocations);
  out.attribute("maxComputeWorkGroupSize",
                json::Array(profile.maxComputeWorkGroupSize));
  out.attributeArray("features", [&] {
    for (const FeatureName &feature : featureNames)
      if (profile.features.*feature.member)
        out.value(feature.name);
  });
  out.attributeArray("cooperativeMatrices", [&] {
    for (const auto &row : profile.cooperativeMatrices)
      out.object([&] { writeRow(row, out); });
  });
}

void writeProfile(const DeviceProfile &profile, raw_ostream &os) {
  json::OStream out(os, /*IndentSize=*/2);
  out.object([&] { writeFields(profile, out); });
  os << "\n";
}

} // namespace mlir::builders::vulkan
