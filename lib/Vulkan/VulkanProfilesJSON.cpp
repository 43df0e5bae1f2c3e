// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads Khronos's Vulkan Profiles format. `vulkaninfo --json` and gpuinfo.org
// export a device in it, and Khronos and Android publish requirements in it.
//
// A file has named sets of `capabilities`, each with extensions, features and
// properties. Each of its `profiles` lists the sets that it consists of, and
// the other profiles that it builds on.

#include "Formats.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace mlir::builders::vulkan {

std::vector<StringRef> listVulkanProfiles(const Field &root) {
  std::vector<StringRef> names = root["profiles"].keys();
  // On macOS, vulkaninfo describes its one device twice.
  erase_if(names, [&](StringRef name) {
    return name.consume_back("_portability_subset") &&
           root["profiles"][name].exists();
  });
  if (names.empty())
    root["profiles"].mustBe("an object with at least one profile");
  return names;
}

static void addCapabilities(Report &report, const Field &set) {
  for (StringRef part : set.keys())
    if (part == "features" || part == "properties")
      for (StringRef name : set[part].keys())
        report.addStruct(name, set[part][name]);
  report.hasCooperativeMatrixExtension |=
      set["extensions"][VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME].exists();
}

Report readVulkanProfile(const Field &root, StringRef name) {
  Report report;
  Field chosen = root["profiles"][name];
  report.name =
      (chosen["label"].exists() ? chosen["label"].string() : name).str();

  // The profile and those that it builds on. The list grows during the loop.
  SetVector<StringRef> names;
  names.insert(name);
  for (size_t next = 0; next < names.size(); ++next) {
    Field profile = root["profiles"][names[next]];
    if (!profile.exists())
      root.fail("the profile '" + name + "' builds on '" + names[next] +
                "', which is not in this file; copy that profile and its "
                "capabilities into it");
    // A nested list holds alternatives, so none of its sets can be relied on.
    for (const Field &set : profile["capabilities"].elements())
      if (!set.is(json::Value::Array))
        addCapabilities(report, root["capabilities"][set.string()]);
    if (profile["profiles"].exists())
      for (const Field &base : profile["profiles"].elements())
        names.insert(base.string());
  }

  // The export of a real device always has a vendor ID, and a set of
  // requirements never has one.
  report.isRequirements = !report.members.contains("vendorID");
  if (!report.members.contains("apiVersion") || report.isRequirements)
    report.members["apiVersion"].push_back(chosen["api-version"]);
  return report;
}

} // namespace mlir::builders::vulkan
