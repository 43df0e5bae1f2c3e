// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads and writes this project's own JSON format for device profiles. Unlike
// the other formats, it is strict: an unknown field is an error.

#include "Formats.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::vulkan {

static constexpr int64_t formatVersion = 1;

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
       "cooperativeMatrices"},
      /*optional=*/{"source"});
  if (root["formatVersion"].number() != formatVersion)
    root["formatVersion"].mustBe(Twine(formatVersion));

  DeviceProfile profile;
  profile.name = root["name"].string().str();
  if (root["source"].exists())
    profile.source = root["source"].string().str();
  profile.apiVersion = root["apiVersion"].apiVersion();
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
  profile.maxComputeWorkGroupSize = root["maxComputeWorkGroupSize"].triple();
  profile.features = readFeatures(root["features"]);
  for (const Field &row : root["cooperativeMatrices"].elements())
    profile.cooperativeMatrices.push_back(readRow(row));
  return profile;
}

DeviceProfile readStoredProfile(const Field &root) {
  if (root["formatVersion"].exists())
    if (uint32_t version = root["formatVersion"].number();
        version > formatVersion)
      root.fail("the device profile has format version " + Twine(version) +
                ", and this release reads " + Twine(formatVersion) +
                "; upgrade mlir-builders");
  return readFields(root);
}

/// Returns the enumerant's short name, or else its number. Vulkan's own name is
/// not used, because it changes when an extension is promoted.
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
  out.attribute("format", storedFormatName);
  out.attribute("formatVersion", formatVersion);
  out.attribute("name", toJSONString(profile.name));
  if (!profile.source.empty())
    out.attribute("source", toJSONString(profile.source));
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
