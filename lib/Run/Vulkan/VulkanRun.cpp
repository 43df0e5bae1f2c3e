// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs SPIR-V kernels on a Vulkan device, once Backend.cpp has checked the job
// and chosen the device. It creates the pipelines and buffers, submits all
// launches in one command buffer, and copies the results back into the job.

#include "Vulkan/FeatureChain.h"
#include "VulkanInstance.h"

#include "llvm/Support/FormatVariadic.h"

#include <vulkan/vulkan_raii.hpp>

#include <set>

using namespace llvm;
using mlir::builders::vulkan::FeatureChain;

namespace mlir::builders::run {
namespace {
struct Buffer {
  vk::raii::DeviceMemory memory = nullptr;
  vk::raii::Buffer handle = nullptr;
  char *mapping = nullptr;
  size_t size = 0;
};

class Run {
public:
  Run(const VulkanInstance &instance, const VulkanDevice &physical,
      const SpirvModule &module, Job &job)
      : instance(instance), physical(instance.getHandle(), physical.handle),
        profile(*physical.profile), module(module), job(job) {}

  Error execute();

private:
  Error checkLimits() const;
  Error chooseQueueFamily();
  Error planSubgroupSizes();
  void readTimes();

  // The steps, which throw if a call fails.
  void createDevice();
  void createBuffers();
  void createLayout();
  void createDescriptors();
  void createShader();
  void createPipelines();
  void record();
  void submit();

  const VulkanInstance &instance;
  vk::raii::PhysicalDevice physical;
  const vulkan::DeviceProfile &profile;
  const SpirvModule &module;
  Job &job;
  uint32_t queueFamily = 0, timestampBits = 0;
  /// One for each launch.
  std::vector<SubgroupPlan> subgroupPlans;

  // Members are destroyed in reverse order, so each handle is declared after
  // the handles that must outlive it.
  vk::raii::Device device = nullptr;
  std::vector<Buffer> buffers;
  vk::raii::DescriptorSetLayout setLayout = nullptr;
  vk::raii::PipelineLayout layout = nullptr;
  vk::raii::DescriptorPool descriptorPool = nullptr;
  vk::raii::DescriptorSet descriptors = nullptr;
  vk::raii::ShaderModule shader = nullptr;
  std::vector<vk::raii::Pipeline> pipelines;
  /// One timestamp before the first launch, and one after each launch. Null
  /// unless the run is timed.
  vk::raii::QueryPool timestamps = nullptr;
  vk::raii::CommandPool commandPool = nullptr;
  vk::raii::CommandBuffer commands = nullptr;
};
} // namespace

/// Checks the job against the device's limits. The validation layer would
/// report violations too, but it may be off.
Error Run::checkLimits() const {
  // RADV's null device, which can only compile, reports no memory types.
  if (!job.onlyCompiles && physical.getMemoryProperties().memoryTypeCount == 0)
    return createStringError("'" + profile.name +
                             "' has no memory, so it can compile kernels but "
                             "not run them; pass --compile-only");
  if (module.usesCooperativeMatrices && !profile.features.cooperativeMatrix)
    return createStringError("the kernel uses cooperative matrices, and " +
                             vulkan::describeRows(profile));
  vk::PhysicalDeviceLimits limits = physical.getProperties().limits;
  for (const Launch &launch : job.launches)
    for (auto [count, most] : zip(launch.grid, limits.maxComputeWorkGroupCount))
      if (count > most)
        return createStringError(formatv(
            "a grid of {0} workgroups is over the device's limit of {1}", count,
            most));
  if (job.arguments.size() > limits.maxPerStageDescriptorStorageBuffers)
    return createStringError(formatv(
        "{0} arguments are over the device's limit of {1}",
        job.arguments.size(), limits.maxPerStageDescriptorStorageBuffers));
  for (const Argument &argument : job.arguments)
    if (argument.bytes.size() > limits.maxStorageBufferRange)
      return createStringError(
          formatv("a buffer of {0} bytes is over the device's limit of {1}",
                  argument.bytes.size(), limits.maxStorageBufferRange));
  return Error::success();
}

Error Run::chooseQueueFamily() {
  for (const auto &family : physical.getQueueFamilyProperties()) {
    timestampBits = family.timestampValidBits;
    if ((family.queueFlags & vk::QueueFlagBits::eCompute) &&
        (job.numTimedRuns == 0 || timestampBits != 0))
      return Error::success();
    ++queueFamily;
  }
  return createStringError(Twine("the device has no compute queue") +
                           (job.numTimedRuns ? " with timestamps" : ""));
}

Error Run::planSubgroupSizes() {
  uint32_t maxPinnedSubgroups = 0;
  if (profile.features.subgroupSizeControl) {
    using Control = vk::PhysicalDeviceSubgroupSizeControlProperties;
    Control control =
        physical.getProperties2<vk::PhysicalDeviceProperties2, Control>()
            .get<Control>();
    if (control.requiredSubgroupSizeStages & vk::ShaderStageFlagBits::eCompute)
      maxPinnedSubgroups = control.maxComputeWorkgroupSubgroups;
  }
  for (const Launch &launch : job.launches)
    if (Error error =
            planSubgroups(cantFail(findKernel(module.kernels, launch)),
                          job.subgroupSize, profile, maxPinnedSubgroups)
                .moveInto(subgroupPlans.emplace_back()))
      return error;
  return Error::success();
}

void Run::createDevice() {
  // Enable every feature that the profile lets the lowering use. Also enable
  // robust buffer access, so that a stray index can't crash a CPU driver.
  auto extensions = physical.enumerateDeviceExtensionProperties();
  FeatureChain features(
      profile.apiVersion,
      std::vector<VkExtensionProperties>(extensions.begin(), extensions.end()));
  physical.getDispatcher()->vkGetPhysicalDeviceFeatures2(*physical,
                                                         &features.getHead());
  // With robust access on, the layer considers out-of-bounds accesses valid.
  if (job.checksBounds)
    features.getHead().features.robustBufferAccess = VK_FALSE;
  std::vector<const char *> enabled = features.getExtensions();

  float priority = 1;
  auto queue = vk::DeviceQueueCreateInfo()
                   .setQueueFamilyIndex(queueFamily)
                   .setQueuePriorities(priority);
  device = physical.createDevice(vk::DeviceCreateInfo()
                                     .setPNext(&features.getHead())
                                     .setQueueCreateInfos(queue)
                                     .setPEnabledExtensionNames(enabled));
}

/// Returns a host-visible, coherent memory type. Vulkan guarantees that every
/// buffer has one.
static uint32_t findHostMemory(const vk::PhysicalDeviceMemoryProperties &memory,
                               uint32_t allowedTypes) {
  vk::MemoryPropertyFlags wanted = vk::MemoryPropertyFlagBits::eHostVisible |
                                   vk::MemoryPropertyFlagBits::eHostCoherent;
  for (uint32_t type = 0; type < memory.memoryTypeCount; ++type)
    if ((allowedTypes >> type & 1) &&
        (memory.memoryTypes[type].propertyFlags & wanted) == wanted)
      return type;
  return 0;
}

static unsigned findUnit(const SpirvModule &module, size_t argument) {
  unsigned unit = 1;
  for (const SpirvKernel &kernel : module.kernels)
    for (const SpirvBinding &binding : kernel.bindings)
      if (binding.index == argument)
        unit = std::max(unit, binding.getUnit());
  return unit;
}

void Run::createBuffers() {
  for (auto [index, argument] : enumerate(job.arguments)) {
    Buffer &buffer = buffers.emplace_back();
    buffer.size = alignTo(argument.bytes.size(), findUnit(module, index));
    buffer.handle = device.createBuffer(
        {{}, buffer.size, vk::BufferUsageFlagBits::eStorageBuffer});
    vk::MemoryRequirements needs = buffer.handle.getMemoryRequirements();
    buffer.memory = device.allocateMemory(
        {needs.size,
         findHostMemory(physical.getMemoryProperties(), needs.memoryTypeBits)});
    buffer.handle.bindMemory(*buffer.memory, 0);
    buffer.mapping =
        static_cast<char *>(buffer.memory.mapMemory(0, VK_WHOLE_SIZE));
  }
}

/// Creates a layout with a binding for each argument. A job that only compiles
/// has no arguments, so the kernels' own bindings are added too.
void Run::createLayout() {
  std::set<uint32_t> indices;
  for (uint32_t i = 0; i < job.arguments.size(); ++i)
    indices.insert(i);
  for (const Launch &launch : job.launches)
    for (const SpirvBinding &binding :
         cantFail(findKernel(module.kernels, launch)).bindings)
      indices.insert(binding.index);
  std::vector<vk::DescriptorSetLayoutBinding> bindings;
  bindings.reserve(indices.size());
  for (uint32_t index : indices)
    bindings.emplace_back(index, vk::DescriptorType::eStorageBuffer, 1,
                          vk::ShaderStageFlagBits::eCompute);
  setLayout = device.createDescriptorSetLayout({{}, bindings});
  layout = device.createPipelineLayout({{}, *setLayout});
}

void Run::createDescriptors() {
  constexpr vk::DescriptorType type = vk::DescriptorType::eStorageBuffer;
  uint32_t count = buffers.size();
  vk::DescriptorPoolSize poolSize(type, std::max(count, 1u));
  descriptorPool = device.createDescriptorPool(
      vk::DescriptorPoolCreateInfo()
          .setFlags(vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet)
          .setMaxSets(1)
          .setPoolSizes(poolSize));
  descriptors = std::move(
      device.allocateDescriptorSets({*descriptorPool, *setLayout}).front());

  for (auto [index, buffer] : enumerate(buffers)) {
    vk::DescriptorBufferInfo whole(*buffer.handle, 0, VK_WHOLE_SIZE);
    device.updateDescriptorSets(vk::WriteDescriptorSet()
                                    .setDstSet(*descriptors)
                                    .setDstBinding(index)
                                    .setDescriptorType(type)
                                    .setBufferInfo(whole),
                                /*descriptorCopies=*/{});
  }
}

void Run::createShader() {
  shader = device.createShaderModule({{}, module.words});
}

void Run::createPipelines() {
  for (auto [launch, plan] : zip(job.launches, subgroupPlans)) {
    auto stage = vk::PipelineShaderStageCreateInfo()
                     .setStage(vk::ShaderStageFlagBits::eCompute)
                     .setModule(*shader)
                     .setPName(launch.entry.c_str());
    vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo pin(
        plan.pinnedSize.value_or(0));
    if (plan.pinnedSize)
      stage.pNext = &pin;
    if (plan.requiresFullSubgroups)
      stage.flags =
          vk::PipelineShaderStageCreateFlagBits::eRequireFullSubgroups;
    pipelines.push_back(device.createComputePipeline(
        /*pipelineCache=*/nullptr, {{}, stage, *layout}));
  }
}

void Run::record() {
  commandPool = device.createCommandPool({{}, queueFamily});
  vk::CommandBufferAllocateInfo allocation(*commandPool,
                                           vk::CommandBufferLevel::ePrimary, 1);
  commands = std::move(device.allocateCommandBuffers(allocation).front());

  commands.begin({});
  commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout, 0,
                              *descriptors, {});
  // Make each launch's writes visible to the next launch and to the host.
  using Access = vk::AccessFlagBits;
  using Stage = vk::PipelineStageFlagBits;
  vk::MemoryBarrier barrier(Access::eShaderWrite, Access::eShaderRead |
                                                      Access::eShaderWrite |
                                                      Access::eHostRead);
  if (job.numTimedRuns != 0) {
    uint32_t count = job.launches.size() + 1;
    timestamps = device.createQueryPool({{}, vk::QueryType::eTimestamp, count});
    commands.resetQueryPool(*timestamps, 0, count);
  }
  auto stamp = [&](uint32_t index) {
    if (*timestamps)
      commands.writeTimestamp(Stage::eBottomOfPipe, *timestamps, index);
  };
  stamp(0);
  for (auto [index, launch, pipeline] : enumerate(job.launches, pipelines)) {
    commands.bindPipeline(vk::PipelineBindPoint::eCompute, *pipeline);
    commands.dispatch(launch.grid[0], launch.grid[1], launch.grid[2]);
    stamp(index + 1);
    commands.pipelineBarrier(Stage::eComputeShader,
                             Stage::eComputeShader | Stage::eHost, {}, barrier,
                             {}, {});
  }
  commands.end();
}

void Run::readTimes() {
  uint32_t count = job.launches.size() + 1;
  auto [result, ticks] = timestamps.getResults<uint64_t>(
      0, count, count * sizeof(uint64_t), sizeof(uint64_t),
      vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait);
  double nanosecondsInTick = physical.getProperties().limits.timestampPeriod;
  for (auto [index, launch] : enumerate(job.launches))
    launch.milliseconds.push_back(
        ((ticks[index + 1] - ticks[index]) & maxUIntN(timestampBits)) *
        nanosecondsInTick / 1e6);
}

void Run::submit() {
  vk::raii::Queue queue = device.getQueue(queueFamily, 0);
  for (uint64_t run = 0; run <= job.numTimedRuns; ++run) {
    for (auto [argument, buffer] : zip(job.arguments, buffers))
      std::fill(copy(argument.bytes, buffer.mapping),
                buffer.mapping + buffer.size, 0);
    queue.submit(vk::SubmitInfo().setCommandBuffers(*commands));
    queue.waitIdle();
    if (run != 0)
      readTimes();
  }
}

Error Run::execute() {
  if (Error error = checkLimits())
    return error;
  if (Error error = chooseQueueFamily())
    return error;
  if (Error error = planSubgroupSizes())
    return error;
  struct Step {
    StringRef name;
    void (Run::*run)();
  };
  std::vector<Step> steps = {
      {"vkCreateDevice", &Run::createDevice},
      {"the creation of the pipeline layout", &Run::createLayout},
      {"vkCreateShaderModule", &Run::createShader},
      {"vkCreateComputePipelines", &Run::createPipelines}};
  if (!job.onlyCompiles)
    steps.insert(steps.end(),
                 {{"the creation of the buffers", &Run::createBuffers},
                  {"the creation of the descriptors", &Run::createDescriptors},
                  {"the recording of the launches", &Run::record},
                  {"the run of the launches", &Run::submit}});
  for (const Step &step : steps)
    if (Error error = instance.attempt(step.name, [&] { (this->*step.run)(); }))
      return error;
  for (auto [argument, buffer] : zip(job.arguments, buffers))
    argument.bytes.assign(buffer.mapping, argument.bytes.size());
  return Error::success();
}

Error runOnDevice(const VulkanInstance &instance, const VulkanDevice &device,
                  const SpirvModule &module, Job &job) {
  return Run(instance, device, module, job).execute();
}

} // namespace mlir::builders::run
