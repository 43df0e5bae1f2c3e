// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tests the JSON form of a device profile.

#include "Helpers.h"

namespace mlir::builders::vulkan::test {
namespace {

/// Version 1 of the format. Every later release must read it.
constexpr llvm::StringLiteral stored = R"({
  "format": "mlir-builders-device-profile", "formatVersion": 1,
  "name": "Grüne \"GPU\"", "apiVersion": "1.3.280",
  "vendorID": 4318, "deviceID": 9008, "deviceType": "discrete-gpu",
  "subgroupSize": 32, "minSubgroupSize": 16, "maxSubgroupSize": 64,
  "subgroupOperations": ["basic", "shuffle", 1048576],
  "maxComputeSharedMemorySize": 49152, "maxComputeWorkGroupInvocations": 1024,
  "maxComputeWorkGroupSize": [1024, 512, 64],
  "features": ["cooperativeMatrix", "shaderInt8"],
  "cooperativeMatrices": [
    {"mSize": 16, "nSize": 8, "kSize": 32, "aType": "si8", "bType": "ui8",
     "cType": "VK_COMPONENT_TYPE_SINT32_KHR", "resultType": 1000999000,
     "saturatingAccumulation": true, "scope": "Workgroup"}]
})";

void expectStoredValues(const DeviceProfile &p) {
  EXPECT_EQ(p.name, "Grüne \"GPU\"");
  EXPECT_EQ(p.apiVersion, VK_MAKE_API_VERSION(0, 1, 3, 280));
  EXPECT_EQ(std::tuple(p.vendorID, p.deviceID, p.deviceType),
            std::tuple(4318u, 9008u, VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU));
  EXPECT_EQ(std::tuple(p.subgroupSize, p.minSubgroupSize, p.maxSubgroupSize),
            std::tuple(32u, 16u, 64u));
  EXPECT_EQ(p.subgroupOperations, 0x100011u);
  EXPECT_EQ(p.maxComputeSharedMemorySize, 49152u);
  EXPECT_EQ(p.maxComputeWorkGroupInvocations, 1024u);
  EXPECT_EQ(p.maxComputeWorkGroupSize, (std::array{1024u, 512u, 64u}));
  EXPECT_TRUE(p.features.cooperativeMatrix && p.features.shaderInt8);
  EXPECT_FALSE(p.features.shaderFloat16);
  ASSERT_EQ(p.cooperativeMatrices.size(), 1u);
  EXPECT_EQ(members(p.cooperativeMatrices[0]),
            members(from(row(16, 8, 32, si8, si32))
                        .bType(ui8)
                        .resultType(futureType)
                        .saturatingAccumulation()
                        .scope(VK_SCOPE_WORKGROUP_KHR)
                        .build()));
}

TEST(VulkanProfile, ReadsAndWritesEveryField) {
  DeviceProfile profile = valueOf(parseProfile(stored));
  expectStoredValues(profile);
  expectStoredValues(valueOf(parseProfile(toText(profile))));
}

TEST(VulkanProfile, ShippedProfiles) {
  for (llvm::StringRef name : getShippedProfileNames()) {
    DeviceProfile profile = valueOf(readProfile(name));
    EXPECT_CONTAINS(profile.source, "Mesa");
    EXPECT_FALSE(profile.cooperativeMatrices.empty());
    EXPECT_EQ(valueOf(parseProfile(toText(profile))).source, profile.source);
  }
  DeviceProfile amd = valueOf(getShippedProfile("amd-rdna3"));
  EXPECT_EQ(amd.subgroupSize, 64u);
  EXPECT_EQ(amd.cooperativeMatrices.size(), 14u);
  EXPECT_CONTAINS(errorOf(getShippedProfile("rdna3")),
                  "the shipped profiles are amd-rdna3, ");
  EXPECT_CONTAINS(errorOf(readProfile("rdna3")),
                  "the shipped profiles are amd-rdna3, ");
}

TEST(VulkanProfile, ReadsWhatWindowsSaves) {
  std::string text = toText(profileOf({row(16, 8, 8, f16, f32)}));
  std::string utf8 = "\xEF\xBB\xBF", utf16 = "\xFF\xFE";
  for (char c : text) {
    utf8 += c == '\n' ? "\r\n" : std::string(1, c);
    utf16 += {c, '\0'};
  }
  EXPECT_EQ(toText(valueOf(parseProfile(utf8))), text);
  EXPECT_EQ(toText(valueOf(parseProfile(utf16))), text);
  utf16.pop_back();
  EXPECT_EQ(errorOf(parseProfile(utf16)),
            "the device profile is truncated or damaged UTF-16");
}

TEST(VulkanProfile, RefusesDeepNesting) {
  auto nested = [](size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
  };
  EXPECT_CONTAINS(errorOf(parseProfile(nested(64))), "whose field 'format'");
  for (size_t depth : {65, 200000})
    EXPECT_EQ(errorOf(parseProfile(nested(depth))),
              "the device profile nests too deeply, more than 64 levels");

  DeviceProfile profile = valueOf(parseProfile(stored));
  profile.name = "\"" + nested(100);
  EXPECT_EQ(valueOf(parseProfile(toText(profile))).name, profile.name);
}

TEST(VulkanProfile, NamesTheFieldAtFault) {
  struct Fault {
    std::string before, after, message;
  };
  const Fault faults[] = {
      {R"("kSize": 32,)", "", "missing field 'cooperativeMatrices[0].kSize'"},
      {R"("subgroupSize": 32,)", "", "missing field 'subgroupSize'"},
      {R"("formatVersion": 1,)", "", "missing field 'formatVersion'"},
      {"kSize", "KSize",
       "unknown field 'cooperativeMatrices[0].KSize' (did you mean 'kSize'?)"},
      {"features", "feautres", "'feautres' (did you mean 'features'?)"},
      {"shaderInt8", "shaderint8", "(did you mean 'shaderInt8'?)"},
      {R"("si8")", R"("i8")", R"(.aType' is "i8", but must be one of f16, )"},
      {R"("Workgroup")", "-1", ".scope' is -1, but must be an integer from 0"},
      {R"("kSize": 32)", R"("kSize": 0)", ".kSize' is 0, but must be from 1"},
      {R"("kSize": 32)", R"("kSize": 4294967328)", ".kSize' is 4294967328"},
      {R"("kSize": 32)", R"("kSize": 1.5)", ".kSize' is 1.5"},
      {R"("kSize": 32)", R"("kSize": "32")", R"(.kSize' is "32")"},
      {"true", "1", "saturatingAccumulation' is 1, but must be true or false"},
      {R"("subgroupSize": 32)", R"("subgroupSize": 24)", "a power of two"},
      {R"("subgroupSize": 32)", R"("subgroupSize": 8)", "is 8, outside"},
      {"512, 64", "512", "'maxComputeWorkGroupSize' is [1024,512], but must"},
      {"512, 64", "0, 64", "'maxComputeWorkGroupSize[1]' is 0"},
      {"1.3.280", "1.3.4096", "'apiVersion' is \"1.3.4096\", but must be"},
      {"1.3.280", "1.0", "'apiVersion' is 1.0.0, but subgroups need 1.1"},
      {R"("cooperativeMatrix",)", "", "the feature 'cooperativeMatrix' is off"},
      {R"("formatVersion": 1)", R"("formatVersion": 2, "more": 0)",
       "format version 2, and this release reads 1"},
      {R"("formatVersion": 1)", R"("formatVersion": 0)", "is 0, but must be 1"},
      {"device-profile", "manifest", "not a device profile"}};
  for (const auto &[before, after, message] : faults) {
    std::string text = stored.str();
    text.replace(text.find(before), before.size(), after);
    EXPECT_CONTAINS(errorOf(parseProfile(text)), message);
  }
}

TEST(VulkanProfile, RefusesWhatIsNoProfile) {
  for (size_t size = 1; size < stored.size(); ++size)
    EXPECT_CONTAINS(errorOf(parseProfile(stored.take_front(size))),
                    "the device profile is truncated");
  EXPECT_EQ(errorOf(parseProfile(" \n")), "the device profile is empty");
  EXPECT_CONTAINS(errorOf(parseProfile("[]")), "not a device profile");
  EXPECT_CONTAINS(errorOf(readProfile("absent.json")),
                  "'absent.json': No such file");
}

} // namespace
} // namespace mlir::builders::vulkan::test
