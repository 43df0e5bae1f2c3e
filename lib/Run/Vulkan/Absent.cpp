// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Stands in for the Vulkan back end in a build without the Vulkan parts.

#include "Backend.h"

using namespace llvm;

namespace mlir::builders::run {

static constexpr StringLiteral absence =
    "this mlir-builder-run was built without Vulkan; see docs/guide/vulkan.md";

Error findVulkanDevices(const Job &, Machine &machine) {
  machine.vulkan.absence = absence;
  return Error::success();
}

Error listVulkanProfiles(raw_ostream &) { return createStringError(absence); }

Error dumpVulkanProfile(const Request &, raw_ostream &) {
  return createStringError(absence);
}

Error runOnVulkan(Request &, raw_ostream &) {
  return createStringError(absence);
}

} // namespace mlir::builders::run
