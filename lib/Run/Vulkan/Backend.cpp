// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lists the Vulkan devices, prints their profiles, and starts runs on them.

#include "Backend.h"
#include "Vulkan/Names.h"
#include "VulkanInstance.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace mlir::builders::vulkan;

namespace mlir::builders::run {

static void printProfile(const vulkan::DeviceProfile &profile,
                         raw_ostream &os) {
  os << formatv("  {0}, Vulkan {1}, subgroup size {2}",
                nameOf(deviceTypes, profile.deviceType),
                versionName(profile.apiVersion), profile.subgroupSize);
  if (profile.minSubgroupSize != profile.maxSubgroupSize)
    os << formatv(" ({0} to {1})", profile.minSubgroupSize,
                  profile.maxSubgroupSize);
  os << "\n";
  if (profile.cooperativeMatrices.empty()) {
    os << "  " << describeRows(profile) << "\n";
    return;
  }

  constexpr const char *line =
      "  {0,4} {1,4} {2,4}  {3,-8} {4,-8} {5,-8} {6,-8} {7,-11} {8}\n";
  os << formatv(line, "M", "N", "K", "A", "B", "C", "result", "scope",
                "saturating");
  for (const auto &row : profile.cooperativeMatrices)
    os << formatv(
        line, row.MSize, row.NSize, row.KSize,
        nameOf(componentTypes, row.AType), nameOf(componentTypes, row.BType),
        nameOf(componentTypes, row.CType),
        nameOf(componentTypes, row.ResultType), nameOf(scopes, row.scope),
        row.saturatingAccumulation ? "yes" : "no");
}

static Error withInstance(function_ref<Error(VulkanInstance &)> use) {
  std::atomic<unsigned> numMessages = 0;
  std::optional<VulkanInstance> instance(std::in_place, numMessages);
  Error error = use(*instance);
  // The validation layer reports leaks when the instance is destroyed.
  instance.reset();
  if (numMessages == 0)
    return error;
  return make_error<KernelFault>(error
                                     ? toString(std::move(error))
                                     : "the validation layer reports an error");
}

static Error
withDevice(const Job &job, Validation validation,
           function_ref<Error(VulkanInstance &, const VulkanDevice &)> use) {
  return withInstance([&](VulkanInstance &instance) {
    if (Error error =
            instance.open(job.validate ? validation : Validation::Off))
      return error;
    Expected<const VulkanDevice &> device = instance.chooseDevice(job.device);
    return device ? use(instance, *device) : device.takeError();
  });
}

Error findVulkanDevices(const Job &job, Machine &machine) {
  return withInstance([&](VulkanInstance &instance) {
    machine.vulkan.absence = toString(instance.open(
        job.validate ? Validation::IfInstalled : Validation::Off));
    machine.hasValidationLayer = instance.isValidating();
    for (const VulkanDevice &found : instance.getDevices()) {
      Device &device = machine.vulkan.present.emplace_back();
      device.name = found.profile ? found.profile->name : found.fault;
      if (!found.profile)
        continue;
      raw_string_ostream description(device.description),
          details(device.details);
      vulkan::writeProfile(*found.profile, description);
      printProfile(*found.profile, details);
    }
    return Error::success();
  });
}

Error listVulkanProfiles(raw_ostream &os) {
  for (StringRef name : getShippedProfileNames()) {
    DeviceProfile profile = cantFail(getShippedProfile(name));
    os << formatv(
        "{0}: {1}, subgroup size {2}, {3} cooperative matrices\n  {4}\n", name,
        profile.name, profile.subgroupSize, profile.cooperativeMatrices.size(),
        profile.source);
  }
  return Error::success();
}

Error dumpVulkanProfile(const Request &request, raw_ostream &os) {
  if (!request.profile.empty()) {
    Expected<DeviceProfile> profile = readProfile(request.profile);
    if (profile)
      writeProfile(*profile, os);
    return profile.takeError();
  }
  return withDevice(request.job, Validation::IfInstalled,
                    [&](VulkanInstance &, const VulkanDevice &device) {
                      vulkan::writeProfile(*device.profile, os);
                      return Error::success();
                    });
}

/// Turns on the layer's GPU-assisted validation, which instruments the kernels.
static void enableBoundsChecks() {
  auto set = [](const char *setting, const char *value) {
    setenv((Twine("VK_KHRONOS_VALIDATION_") + setting).str().c_str(), value,
           /*overwrite=*/0);
  };
  set("GPUAV_ENABLE", "true");
  // An access out of bounds is then skipped, and can't crash the driver.
  set("GPUAV_SAFE_MODE", "true");
  set("DUPLICATE_MESSAGE_LIMIT", "1");
  // Silence the warnings that this validation is slow, and that the layer
  // enables features for its own use.
  set("MESSAGE_ID_FILTER", "VALIDATION-SETTINGS,WARNING-Setting-Limit-Adjusted,"
                           "GPUAV-Compile-time-general-buffer");
  // Lavapipe crashes on some instrumented loops. Skip the slow symbolization of
  // the stack trace.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/0);
}

Error runOnVulkan(Request &request, raw_ostream &os) {
  Expected<SpirvModule> module = prepareSpirv(request.job);
  if (!module)
    return createFileError(request.kernelPath, module.takeError());
  if (request.job.checksBounds)
    enableBoundsChecks();
  return withDevice(
      request.job, Validation::Required,
      [&](VulkanInstance &instance, const VulkanDevice &device) -> Error {
        os << "device: " << device.profile->name << "\n";
        if (Error error = runOnDevice(instance, device, *module, request.job))
          return error;
        if (request.job.onlyCompiles)
          for (const Launch &launch : request.job.launches)
            os << "kernel '" << launch.entry << "': compiled, not run\n";
        return Error::success();
      });
}

} // namespace mlir::builders::run
