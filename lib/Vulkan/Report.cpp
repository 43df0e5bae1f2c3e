// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes a device profile from the members of Vulkan's structs, which the
// readers of vulkaninfo's text and of Vulkan Profiles JSON have collected.

#include "Formats.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::vulkan {

/// Drops the suffix that a name loses when its extension is promoted.
static StringRef withoutSuffix(StringRef name) {
  if (name.consume_back("KHR") || name.consume_back("EXT"))
    name.consume_back("_");
  return name;
}

static void addMembers(Report &report, const Field &contents) {
  for (StringRef key : contents.keys()) {
    // JSON nests some structs, such as `limits` in VkPhysicalDeviceProperties.
    if (contents[key].is(json::Value::Object))
      addMembers(report, contents[key]);
    else
      report
          .members[key == "supportedOperations" ? "subgroupSupportedOperations"
                                                : key]
          .push_back(contents[key]);
  }
}

void Report::addStruct(StringRef name, const Field &contents) {
  // Other structs reuse some of the members' names. For example, NVIDIA's own
  // extension also has a feature `cooperativeMatrix`.
  static constexpr StringLiteral needed[] = {
      "16BitStorageFeatures",
      "8BitStorageFeatures",
      "CooperativeMatrixFeatures",
      "Features",
      "Features2",
      "Float16Int8Features",
      "FloatControlsProperties",
      "Limits",
      "Properties",
      "Properties2",
      "ShaderBfloat16Features",
      "ShaderFloat16Int8Features",
      "ShaderSubgroupExtendedTypesFeatures",
      "SubgroupProperties",
      "SubgroupSizeControlFeatures",
      "SubgroupSizeControlProperties",
      "Vulkan11Features",
      "Vulkan11Properties",
      "Vulkan12Features",
      "Vulkan12Properties",
      "Vulkan13Features",
      "Vulkan13Properties",
      "VulkanMemoryModelFeatures"};
  if (name.consume_front("VkPhysicalDevice") &&
      is_contained(needed, withoutSuffix(name)))
    addMembers(*this, contents);
}

/// Finds an enumerant by Vulkan's name, which vulkaninfo prints without "VK_".
static const Enumerant *findVulkanName(ArrayRef<Enumerant> table,
                                       StringRef name) {
  name.consume_front("VK_");
  for (const Enumerant &enumerant : table)
    if (withoutSuffix(StringRef(enumerant.vulkanName).drop_front(3)) ==
        withoutSuffix(name))
      return &enumerant;
  return nullptr;
}

static int32_t readEnumerant(const Field &field, ArrayRef<Enumerant> table) {
  // This is how vulkaninfo prints a value that is newer than itself.
  StringRef name = field.string();
  if (int32_t value = 0;
      name.starts_with("UNKNOWN_") &&
      !name.rsplit("_value").second.getAsInteger(10, value) && value >= 0)
    return value;
  if (const Enumerant *found = findVulkanName(table, name))
    return found->value;
  // A component type that is newer than this build's vk.xml has no known
  // number. Give it a value that matches nothing instead of failing, so that
  // the other cooperative matrices can still be used.
  if (table.data() == componentTypes.data() &&
      name.starts_with("COMPONENT_TYPE_"))
    return VK_COMPONENT_TYPE_MAX_ENUM_KHR;
  field.mustBe("a name such as " + Twine(table.front().vulkanName));
  return 0;
}

static VkCooperativeMatrixPropertiesKHR readReportedRow(const Field &row) {
  auto type = [&](StringRef name) {
    return VkComponentTypeKHR(readEnumerant(row[name], componentTypes));
  };
  return make<VkCooperativeMatrixPropertiesKHR>()
      .mSize(row["MSize"].number())
      .nSize(row["NSize"].number())
      .kSize(row["KSize"].number())
      .aType(type("AType"))
      .bType(type("BType"))
      .cType(type("CType"))
      .resultType(type("ResultType"))
      .saturatingAccumulation(row["saturatingAccumulation"].boolean())
      .scope(VkScopeKHR(readEnumerant(row["scope"], scopes)))
      .build();
}

DeviceProfile toProfile(const Report &report, const Field &root) {
  // A device's values for one member must agree. Requirements are combined by
  // taking the strictest, starting from the least that Vulkan guarantees.
  auto valuesOf = [&](StringRef member, bool isRequired = false) {
    std::vector<Field> values = report.members.lookup(member);
    if (report.isRequirements)
      return values;
    if (isRequired && values.empty())
      root.fail("the report of '" + report.name + "' has no '" + member + "'");
    for (const Field &value : values)
      if (!value.hasSameValueAs(values.front()))
        value.mustBe("the same as '" + values.front().getPath() + "'");
    return values;
  };
  auto combine = [&](uint32_t &limit, uint32_t value) {
    limit = report.isRequirements ? std::max(limit, value) : value;
  };
  auto readNumber = [&](StringRef member, uint32_t &number,
                        bool isRequired = false) {
    for (const Field &value : valuesOf(member, isRequired))
      combine(number, value.number());
  };

  DeviceProfile profile;
  profile.name = report.name;
  for (const Field &value : valuesOf("deviceName"))
    profile.name = value.string().str();
  profile.apiVersion = 0;
  for (const Field &value : valuesOf("apiVersion", /*isRequired=*/true))
    combine(profile.apiVersion, value.is(json::Value::String)
                                    ? value.apiVersion()
                                    : value.number());
  readNumber("vendorID", profile.vendorID);
  readNumber("deviceID", profile.deviceID);
  for (const Field &value : valuesOf("deviceType"))
    profile.deviceType =
        VkPhysicalDeviceType(readEnumerant(value, deviceTypes));

  // Requirements give only a minimum subgroup size, which is of no use, because
  // a kernel is correct for exactly one size.
  if (!report.isRequirements) {
    readNumber("subgroupSize", profile.subgroupSize);
    readNumber("minSubgroupSize", profile.minSubgroupSize);
    readNumber("maxSubgroupSize", profile.maxSubgroupSize);
    // gpuinfo.org's older exports have only the range, which may be one size.
    if (profile.subgroupSize == 0 &&
        profile.minSubgroupSize == profile.maxSubgroupSize)
      profile.subgroupSize = profile.minSubgroupSize;
  }
  // Skip operations that this build has no name for: no kernel can use them.
  for (const Field &list : valuesOf("subgroupSupportedOperations"))
    for (const Field &element : list.elements())
      if (const Enumerant *known =
              findVulkanName(subgroupOperations, element.string()))
        profile.subgroupOperations |= known->value;

  readNumber("maxComputeSharedMemorySize", profile.maxComputeSharedMemorySize,
             /*isRequired=*/true);
  readNumber("maxComputeWorkGroupInvocations",
             profile.maxComputeWorkGroupInvocations, /*isRequired=*/true);
  // gpuinfo.org's older exports leave this out, and get Vulkan's minimum.
  for (const Field &value : valuesOf("maxComputeWorkGroupSize"))
    for (auto [limit, size] :
         zip(profile.maxComputeWorkGroupSize, value.triple()))
      combine(limit, size);

  // Some drivers report a feature in one struct and deny it in another. It then
  // counts as missing.
  for (const FeatureName &feature : featureNames) {
    std::vector<Field> values = report.members.lookup(feature.name);
    size_t numTrue =
        count_if(values, [](const Field &value) { return value.boolean(); });
    profile.features.*feature.member =
        numTrue != 0 && (report.isRequirements || numTrue == values.size());
  }
  // A tool that predates the cooperative-matrix extension lists the extension
  // but not its feature. Vulkan requires every device with the extension to
  // have the feature.
  if (!report.members.contains("cooperativeMatrix"))
    profile.features.cooperativeMatrix = report.hasCooperativeMatrixExtension;
  // As in queryProfile, a driver may list rows that it can't run.
  if (profile.features.cooperativeMatrix)
    for (const Field &row : report.rows)
      profile.cooperativeMatrices.push_back(readReportedRow(row));
  return profile;
}

} // namespace mlir::builders::vulkan
