// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tests the formats that other tools export: vulkaninfo's text and Vulkan
// Profiles JSON. The devices are invented, but the layouts are the tools' own.

#include "Helpers.h"

#include "llvm/ADT/StringExtras.h"

namespace mlir::builders::vulkan::test {
namespace {

constexpr llvm::StringLiteral textHeader =
    R"(WARNING: [Loader Message] Code 0 : a driver was skipped
==========
VULKANINFO
==========

Layers: count = 1
=================
VK_LAYER_example (Example) Vulkan version 1.3.280, layer version 1:
	Devices: count = 1
		GPU id = 0 (Imagined GPU)

Device Properties and Extensions:
=================================
)";

constexpr llvm::StringLiteral textDevice = R"(GPU0:
VkPhysicalDeviceProperties:
---------------------------
	apiVersion        = 1.3.280 (4206872)
	vendorID          = 0x1234
	deviceID          = 0x0007
	deviceType        = PHYSICAL_DEVICE_TYPE_DISCRETE_GPU
	deviceName        = Imagined GPU (rev: 2)

VkPhysicalDeviceLimits:
-----------------------
	maxComputeSharedMemorySize     = 49152
	maxComputeWorkGroupCount: count = 3
		65535
		65535
		65535
	maxComputeWorkGroupInvocations = 1024
	maxComputeWorkGroupSize: count = 3
		1024
		512
		64
	subPixelPrecisionBits          = 8

VkPhysicalDeviceVulkan11Properties:
-----------------------------------
	subgroupSize = 32
	subgroupSupportedOperations: count = 3
		SUBGROUP_FEATURE_BASIC_BIT
		SUBGROUP_FEATURE_SHUFFLE_BIT
		SUBGROUP_FEATURE_PARTITIONED_BIT_NV

VkPhysicalDeviceVulkan12Properties:
-----------------------------------
	shaderSignedZeroInfNanPreserveFloat16 = false
	shaderSignedZeroInfNanPreserveFloat32 = true

VkPhysicalDeviceVulkan13Properties:
-----------------------------------
	minSubgroupSize = 16
	maxSubgroupSize = 64

Device Extensions: count = 1
	VK_KHR_cooperative_matrix : extension revision 2

VkPhysicalDeviceFeatures:
=========================
	shaderInt16 = true

VkPhysicalDeviceCooperativeMatrixFeaturesKHR:
---------------------------------------------
	cooperativeMatrix = true

VkPhysicalDeviceCooperativeMatrixFeaturesNV:
--------------------------------------------
	cooperativeMatrixRobustBufferAccess = true

VkPhysicalDeviceVulkan12Features:
---------------------------------
	shaderInt8                   = true
	vulkanMemoryModelDeviceScope = false

VkPhysicalDeviceVulkan13Features:
---------------------------------
	computeFullSubgroups = true

vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR:
--------------------------------------------------
	VkCooperativeMatrixPropertiesKHR:
		MSize                  = 16
		NSize                  = 8
		KSize                  = 32
		AType                  = COMPONENT_TYPE_SINT8_KHR
		BType                  = COMPONENT_TYPE_UINT8_KHR
		CType                  = COMPONENT_TYPE_SINT32_KHR
		ResultType             = UNKNOWN_VkComponentTypeKHR_value1000999000
		saturatingAccumulation = true
		scope                  = SCOPE_SUBGROUP_KHR

)";

constexpr llvm::StringLiteral jsonDevice = R"json({
  "capabilities": {"device": {
    "extensions": {"VK_KHR_cooperative_matrix": 2},
    "features": {
      "VkPhysicalDeviceFeatures": {"shaderInt16": true},
      "VkPhysicalDeviceCooperativeMatrixFeaturesKHR": {"cooperativeMatrix": true},
      "VkPhysicalDeviceCooperativeMatrixFeaturesNV": {"cooperativeMatrixRobustBufferAccess": true},
      "VkPhysicalDeviceFloat16Int8FeaturesKHR": {"shaderInt8": true},
      "VkPhysicalDeviceVulkan13Features": {"computeFullSubgroups": true}},
    "properties": {
      "VkPhysicalDeviceProperties": {
        "apiVersion": 4206872, "vendorID": 4660, "deviceID": 7,
        "deviceName": "Imagined GPU (rev: 2)",
        "deviceType": "VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU",
        "limits": {"maxComputeSharedMemorySize": 49152, "maxComputeWorkGroupInvocations": 1024,
                   "maxComputeWorkGroupSize": [1024, 512, 64]}},
      "VkPhysicalDeviceSubgroupProperties": {"subgroupSize": 32, "supportedOperations": [
        "VK_SUBGROUP_FEATURE_BASIC_BIT", "VK_SUBGROUP_FEATURE_SHUFFLE_BIT",
        "VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT"]},
      "VkPhysicalDeviceSubgroupSizeControlPropertiesEXT": {"minSubgroupSize": 16, "maxSubgroupSize": 64},
      "VkPhysicalDeviceFloatControlsPropertiesKHR": {"shaderSignedZeroInfNanPreserveFloat16": true},
      "VkPhysicalDeviceVulkan12Properties": {"shaderSignedZeroInfNanPreserveFloat16": false,
                                             "shaderSignedZeroInfNanPreserveFloat32": true}}}},
  "profiles": {"VP_ONE": {"label": "A label", "capabilities": ["device"]},
               "VP_ONE_portability_subset": {"capabilities": ["device", "macos-specific"]}}
})json";

constexpr llvm::StringLiteral jsonRequirements = R"({
  "capabilities": {
    "base": {"features": {"VkPhysicalDeviceFeatures": {"shaderInt16": true}},
             "properties": {"VkPhysicalDeviceVulkan11Properties": {"subgroupSize": 4},
                            "VkPhysicalDeviceProperties": {"limits": {"maxComputeWorkGroupSize": [512, 256, 1]}}}},
    "more": {"properties": {"VkPhysicalDeviceProperties": {"limits": {"maxComputeWorkGroupSize": [256, 1024, 1]}}}},
    "doubles": {"features": {"VkPhysicalDeviceFeatures": {"shaderFloat64": true}}}},
  "profiles": {
    "VP_OLD": {"api-version": "1.1.0", "capabilities": ["base"], "profiles": ["VP_NEW"]},
    "VP_NEW": {"api-version": "1.3.280", "label": "New", "profiles": ["VP_OLD"],
               "capabilities": ["more", ["doubles", "base"]]}}
})";

std::string replaced(llvm::StringRef text, llvm::StringRef before,
                     llvm::StringRef after) {
  EXPECT_TRUE(text.contains(before)) << before.str();
  return llvm::join(llvm::split(text, before), after);
}

/// What both formats describe, but for the rows.
DeviceProfile exportedDevice(std::vector<Row> rows = {}) {
  DeviceProfile profile = profileOf(std::move(rows));
  profile.name = "Imagined GPU (rev: 2)";
  profile.apiVersion = VK_MAKE_API_VERSION(0, 1, 3, 280);
  profile.vendorID = 0x1234;
  profile.deviceID = 7;
  profile.deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
  profile.minSubgroupSize = 16;
  profile.maxSubgroupSize = 64;
  profile.subgroupOperations = 0x111;
  profile.maxComputeSharedMemorySize = 49152;
  profile.maxComputeWorkGroupInvocations = 1024;
  profile.maxComputeWorkGroupSize = {1024, 512, 64};
  profile.features.shaderInt8 = profile.features.shaderInt16 = true;
  profile.features.computeFullSubgroups = true;
  profile.features.shaderSignedZeroInfNanPreserveFloat32 = true;
  return profile;
}

TEST(VulkanInfoText, ReadsTheSameHoweverItWasSaved) {
  std::string text = (textHeader + textDevice).str();
  std::string windows = replaced(text, "\n", "\r\n"), utf16 = "\xFF\xFE";
  for (char c : windows)
    utf16 += {c, '\0'};
  std::string expected = toText(exportedDevice({from(row(16, 8, 32, si8, si32))
                                                    .bType(ui8)
                                                    .resultType(futureType)
                                                    .saturatingAccumulation()
                                                    .build()}));
  for (const std::string &saved :
       {text, windows, utf16, "\xEF\xBB\xBF" + textDevice.str(),
        replaced(text, "\t", "    "), replaced(text, "\t", ""),
        replaced(text, "\n", "\r"), replaced(text, "\n", " \n\n"),
        "[driver] hello\n" + text,
        replaced(text, "1.3.280 (4206872)", "4206872 (1.3.280)")})
    EXPECT_EQ(toText(valueOf(parseProfile(saved))), expected);
}

TEST(VulkanInfoText, SeveralDevicesNeedAChoice) {
  std::string text =
      textDevice.str() +
      replaced(replaced(textDevice, "GPU0", "GPU1"), "Imagined", "Other");
  EXPECT_EQ(errorOf(parseProfile(text)),
            "the file describes several devices or profiles; add one of these "
            "to the file's name:\n"
            "  #GPU0  (Imagined GPU (rev: 2))\n  #GPU1  (Other GPU (rev: 2))");
  DeviceProfile second = valueOf(parseProfile(text, "GPU1"));
  EXPECT_EQ(second.name, "Other GPU (rev: 2)");
  EXPECT_EQ(second.cooperativeMatrices.size(), 1u);
  EXPECT_CONTAINS(errorOf(parseProfile(text, "GPU2")),
                  "the file has no 'GPU2'");
  EXPECT_CONTAINS(errorOf(parseProfile(text, "GPU0#GPU1")),
                  "cannot understand '#GPU1'");
  EXPECT_CONTAINS(errorOf(parseProfile(text, "GPU0#subgroupSize=64")),
                  "has the size 32");
  EXPECT_CONTAINS(errorOf(parseProfile(text + text)), "has 'GPU0:' twice");
  EXPECT_CONTAINS(errorOf(parseProfile(replaced(text, "GPU1:", ""))),
                  "a second device without a heading");
}

TEST(VulkanInfoText, ACutLosesNothingButWholeRows) {
  std::string whole = toText(valueOf(parseProfile(textDevice)));
  for (size_t size = 1; size < textDevice.size(); ++size) {
    llvm::Expected<DeviceProfile> cut =
        parseProfile(textDevice.take_front(size));
    if (!cut)
      consumeError(cut.takeError());
    else
      EXPECT_EQ(toText(*cut), cut->cooperativeMatrices.empty()
                                  ? toText(exportedDevice())
                                  : whole)
          << size;
  }
  EXPECT_CONTAINS(errorOf(parseProfile(textDevice.take_front(1000))),
                  "a summary or was cut short");
}

TEST(VulkanInfoText, ToolsOfOtherVersions) {
  // One that predates the extension still lists it.
  DeviceProfile old = valueOf(
      parseProfile(replaced(textDevice, "CooperativeMatrix", "Unknown")));
  EXPECT_CONTAINS(describeRows(old),
                  "`vulkaninfo --show-all` (1.4.341 or later)");
  DeviceProfile newer =
      valueOf(parseProfile(replaced(textDevice, "UINT8_KHR", "FLOAT3_EXT")));
  EXPECT_EQ(newer.cooperativeMatrices.at(0).BType,
            VK_COMPONENT_TYPE_MAX_ENUM_KHR);
}

TEST(VulkanInfoText, RowsCountOnlyWithTheFeature) {
  std::string text = replaced(textDevice, "cooperativeMatrix = true",
                              "cooperativeMatrix = false");
  EXPECT_CONTAINS(describeRows(valueOf(parseProfile(text))),
                  "lacks the cooperativeMatrix feature");
}

TEST(VulkanProfilesJSON, ReadsADevice) {
  EXPECT_EQ(toText(valueOf(parseProfile(jsonDevice))),
            toText(exportedDevice()));
  // gpuinfo.org has the name only in the label.
  EXPECT_EQ(
      valueOf(parseProfile(replaced(jsonDevice, "deviceName", "other"))).name,
      "A label");
}

TEST(VulkanProfilesJSON, ARangeOfOneSizeIsTheSubgroupSize) {
  std::string text = replaced(jsonDevice, "\"subgroupSize\"", "\"other\"");
  EXPECT_EQ(
      valueOf(parseProfile(replaced(text, ": 16,", ": 64,"))).subgroupSize,
      64u);
}

TEST(VulkanProfilesJSON, NamesWhatIsWrong) {
  auto errorAfter = [](llvm::StringRef before, llvm::StringRef after) {
    return errorOf(parseProfile(replaced(jsonDevice, before, after)));
  };
  EXPECT_CONTAINS(
      errorAfter("49152", "\"48K\""),
      "limits.maxComputeSharedMemorySize' is \"48K\", but must be an integer");
  EXPECT_CONTAINS(errorAfter("maxComputeSharedMemorySize", "other"),
                  "has no 'maxComputeSharedMemorySize'");
  EXPECT_CONTAINS(errorAfter("\"subgroupSize\"", "\"other\""),
                  "was exported without its subgroup size");
  EXPECT_CONTAINS(errorAfter("\"minSubgroupSize\"", "\"subgroupSize\""),
                  "is 16, but must be the same as");
  EXPECT_CONTAINS(errorAfter("[\"device\"]", "[\"absent\"]"),
                  "missing field 'capabilities.absent'");
}

TEST(VulkanProfilesJSON, RequirementsNeedAChoiceAndASubgroupSize) {
  EXPECT_CONTAINS(errorOf(parseProfile(jsonRequirements)),
                  "\n  #VP_NEW  (New)\n  #VP_OLD");
  EXPECT_CONTAINS(errorOf(parseProfile(jsonRequirements, "VP_NEW")),
                  "no exact subgroup size; add the size to the file's name, as "
                  "in '#VP_NEW#subgroupSize=32'");

  DeviceProfile expected;
  expected.name = "New";
  expected.apiVersion = VK_MAKE_API_VERSION(0, 1, 3, 280);
  expected.subgroupSize = 64;
  expected.maxComputeWorkGroupSize = {512, 1024, 64};
  expected.features.shaderInt16 = true;
  EXPECT_EQ(
      toText(valueOf(parseProfile(jsonRequirements, "VP_NEW#subgroupSize=64"))),
      toText(expected));

  EXPECT_CONTAINS(
      errorOf(parseProfile(jsonRequirements, "VP_NEW#subgroupSize=2")),
      "requires subgroups of at least 4");
  EXPECT_CONTAINS(errorOf(parseProfile(replaced(jsonRequirements,
                                                "[\"VP_OLD\"]", "[\"VP_FAR\"]"),
                                       "VP_NEW")),
                  "builds on 'VP_FAR', which is not in this file");
}

} // namespace
} // namespace mlir::builders::vulkan::test
