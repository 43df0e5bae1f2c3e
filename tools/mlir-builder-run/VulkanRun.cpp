// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs SPIR-V kernels on a Vulkan device.

#include "VulkanRun.h"
#include "Vulkan/Enumerate.h"
#include "Vulkan/FeatureChain.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using mlir::builders::detail::vulkan::enumerateAll;
using mlir::builders::detail::vulkan::FeatureChain;

/// Calls a Vulkan function, and returns from the caller if anything is amiss.
#define CALL(function, ...)                                                    \
  do {                                                                         \
    if (Error error = instance.check(#function, vk.function(__VA_ARGS__)))     \
      return error;                                                            \
  } while (false)

namespace mlir::builders::run {
namespace {
class Run {
public:
  Run(const VulkanInstance &instance, const VulkanDevice &physical,
      const SpirvModule &module, Job &job)
      : instance(instance), vk(instance.getFunctions()),
        physical(physical.handle), profile(*physical.profile), module(module),
        job(job) {}

  Error execute();

private:
  Error checkLimits();
  Error createDevice();
  Error createBuffers();
  Error createDescriptors();
  Error createPipelines();
  Error dispatch();

  const VulkanInstance &instance;
  const VulkanFunctions &vk;
  VkPhysicalDevice physical;
  const vulkan::DeviceProfile &profile;
  const SpirvModule &module;
  Job &job;

  bool canPinSubgroupSize = false;
  uint32_t queueFamily = 0;
  VkDevice device = VK_NULL_HANDLE;
  std::vector<VkDescriptorBufferInfo> buffers;
  std::vector<char *> mappings;
  VkDescriptorSet descriptors = VK_NULL_HANDLE;
  VkPipelineLayout layout = VK_NULL_HANDLE;
  std::vector<VkPipeline> pipelines;
  Cleanup cleanup;
};
} // namespace

/// The layer would report these too, but it may be off.
Error Run::checkLimits() {
  auto control = tagged<VkPhysicalDeviceSubgroupSizeControlProperties>(
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES);
  auto properties = tagged<VkPhysicalDeviceProperties2>(
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2);
  if (profile.features.subgroupSizeControl)
    properties.pNext = &control;
  vk.vkGetPhysicalDeviceProperties2(physical, &properties);
  canPinSubgroupSize =
      control.requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT;

  if (module.usesCooperativeMatrices && !profile.features.cooperativeMatrix)
    return createStringError("the kernel uses cooperative matrices, and " +
                             vulkan::describeRows(profile));
  const VkPhysicalDeviceLimits &limits = properties.properties.limits;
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

Error Run::createDevice() {
  uint32_t numFamilies = 0;
  vk.vkGetPhysicalDeviceQueueFamilyProperties(physical, &numFamilies, nullptr);
  std::vector<VkQueueFamilyProperties> families(numFamilies);
  vk.vkGetPhysicalDeviceQueueFamilyProperties(physical, &numFamilies,
                                              families.data());
  while (queueFamily < numFamilies &&
         !(families[queueFamily].queueFlags & VK_QUEUE_COMPUTE_BIT))
    ++queueFamily;
  if (queueFamily == numFamilies)
    return createStringError("the device has no compute queue");
  float priority = 1;
  auto queue = tagged<VkDeviceQueueCreateInfo>(
      VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO);
  queue.queueFamilyIndex = queueFamily;
  queue.queueCount = 1;
  queue.pQueuePriorities = &priority;

  // Whatever the profile promises the compiler is enabled. So is robust buffer
  // access, which keeps a stray index from crashing a driver on the CPU.
  auto extensions = enumerateAll(
      "vkEnumerateDeviceExtensionProperties", VkExtensionProperties{},
      vk.vkEnumerateDeviceExtensionProperties, physical, /*layer=*/nullptr);
  if (!extensions)
    return extensions.takeError();
  FeatureChain features(profile.apiVersion, *extensions);
  vk.vkGetPhysicalDeviceFeatures2(physical, &features.getHead());

  auto info = tagged<VkDeviceCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO);
  info.pNext = &features.getHead();
  info.queueCreateInfoCount = 1;
  info.pQueueCreateInfos = &queue;
  info.enabledExtensionCount = features.getExtensions().size();
  info.ppEnabledExtensionNames = features.getExtensions().data();
  CALL(vkCreateDevice, physical, &info, nullptr, &device);
  cleanup.add(vk.vkDestroyDevice, device, nullptr);
  return Error::success();
}

/// Vulkan promises that every buffer has such a type.
static uint32_t findHostMemory(const VkPhysicalDeviceMemoryProperties &memory,
                               uint32_t allowedTypes) {
  constexpr VkMemoryPropertyFlags wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
                                           VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  for (uint32_t type = 0; type < memory.memoryTypeCount; ++type)
    if ((allowedTypes >> type & 1) &&
        (memory.memoryTypes[type].propertyFlags & wanted) == wanted)
      return type;
  return 0;
}

Error Run::createBuffers() {
  VkPhysicalDeviceMemoryProperties memoryProperties;
  vk.vkGetPhysicalDeviceMemoryProperties(physical, &memoryProperties);
  for (const Argument &argument : job.arguments) {
    auto info =
        tagged<VkBufferCreateInfo>(VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO);
    // A kernel may reach narrow elements through whole words.
    info.size = alignTo(argument.bytes.size(), sizeof(uint32_t));
    info.usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    VkBuffer buffer = VK_NULL_HANDLE;
    CALL(vkCreateBuffer, device, &info, nullptr, &buffer);
    cleanup.add(vk.vkDestroyBuffer, device, buffer, nullptr);
    buffers.push_back({buffer, 0, VK_WHOLE_SIZE});

    VkMemoryRequirements needs;
    vk.vkGetBufferMemoryRequirements(device, buffer, &needs);
    VkMemoryAllocateInfo allocation = {
        VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size,
        findHostMemory(memoryProperties, needs.memoryTypeBits)};
    VkDeviceMemory memory = VK_NULL_HANDLE;
    CALL(vkAllocateMemory, device, &allocation, nullptr, &memory);
    cleanup.add(vk.vkFreeMemory, device, memory, nullptr);
    CALL(vkBindBufferMemory, device, buffer, memory, 0);
    void *mapping = nullptr;
    CALL(vkMapMemory, device, memory, 0, VK_WHOLE_SIZE, 0, &mapping);
    mappings.push_back(static_cast<char *>(mapping));
    std::fill(copy(argument.bytes, mappings.back()),
              mappings.back() + info.size, 0);
  }
  return Error::success();
}

Error Run::createDescriptors() {
  constexpr VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  uint32_t count = buffers.size();
  std::vector<VkDescriptorSetLayoutBinding> bindings(count);
  for (uint32_t i = 0; i < count; ++i)
    bindings[i] = {i, type, 1, VK_SHADER_STAGE_COMPUTE_BIT, nullptr};
  auto setInfo = tagged<VkDescriptorSetLayoutCreateInfo>(
      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
  setInfo.bindingCount = count;
  setInfo.pBindings = bindings.data();
  VkDescriptorSetLayout setLayout = VK_NULL_HANDLE;
  CALL(vkCreateDescriptorSetLayout, device, &setInfo, nullptr, &setLayout);
  cleanup.add(vk.vkDestroyDescriptorSetLayout, device, setLayout, nullptr);

  auto layoutInfo = tagged<VkPipelineLayoutCreateInfo>(
      VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO);
  layoutInfo.setLayoutCount = 1;
  layoutInfo.pSetLayouts = &setLayout;
  CALL(vkCreatePipelineLayout, device, &layoutInfo, nullptr, &layout);
  cleanup.add(vk.vkDestroyPipelineLayout, device, layout, nullptr);

  VkDescriptorPoolSize poolSize = {type, std::max(count, 1u)};
  auto poolInfo = tagged<VkDescriptorPoolCreateInfo>(
      VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO);
  poolInfo.maxSets = poolInfo.poolSizeCount = 1;
  poolInfo.pPoolSizes = &poolSize;
  VkDescriptorPool pool = VK_NULL_HANDLE;
  CALL(vkCreateDescriptorPool, device, &poolInfo, nullptr, &pool);
  cleanup.add(vk.vkDestroyDescriptorPool, device, pool, nullptr);
  VkDescriptorSetAllocateInfo allocation = {
      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, 1,
      &setLayout};
  CALL(vkAllocateDescriptorSets, device, &allocation, &descriptors);

  for (auto [index, buffer] : enumerate(buffers)) {
    auto write =
        tagged<VkWriteDescriptorSet>(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET);
    write.dstSet = descriptors;
    write.dstBinding = index;
    write.descriptorCount = 1;
    write.descriptorType = type;
    write.pBufferInfo = &buffer;
    vk.vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
  }
  return instance.check("vkUpdateDescriptorSets", VK_SUCCESS);
}

Error Run::createPipelines() {
  auto code = tagged<VkShaderModuleCreateInfo>(
      VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
  code.codeSize = module.words.size() * sizeof(uint32_t);
  code.pCode = module.words.data();
  VkShaderModule shader = VK_NULL_HANDLE;
  VkResult result = vk.vkCreateShaderModule(device, &code, nullptr, &shader);
  cleanup.add(vk.vkDestroyShaderModule, device, shader, nullptr);
  if (Error error = instance.check("vkCreateShaderModule", result))
    return error;

  // The kernel was compiled for the profile's subgroup size. Left alone, a
  // driver may choose another.
  VkPipelineShaderStageRequiredSubgroupSizeCreateInfo subgroupSize = {
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
      nullptr, profile.subgroupSize};
  auto info = tagged<VkComputePipelineCreateInfo>(
      VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO);
  info.layout = layout;
  info.stage.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO;
  info.stage.pNext = canPinSubgroupSize ? &subgroupSize : nullptr;
  info.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
  info.stage.module = shader;
  if (module.usesCooperativeMatrices && profile.features.computeFullSubgroups)
    info.stage.flags =
        VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;

  for (const Launch &launch : job.launches) {
    info.stage.pName = launch.entry.c_str();
    VkPipeline &pipeline = pipelines.emplace_back();
    result = vk.vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info,
                                         nullptr, &pipeline);
    cleanup.add(vk.vkDestroyPipeline, device, pipeline, nullptr);
    if (Error error = instance.check("vkCreateComputePipelines", result))
      return error;
  }
  return Error::success();
}

Error Run::dispatch() {
  auto poolInfo = tagged<VkCommandPoolCreateInfo>(
      VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO);
  poolInfo.queueFamilyIndex = queueFamily;
  VkCommandPool pool = VK_NULL_HANDLE;
  CALL(vkCreateCommandPool, device, &poolInfo, nullptr, &pool);
  cleanup.add(vk.vkDestroyCommandPool, device, pool, nullptr);
  VkCommandBufferAllocateInfo allocation = {
      VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool,
      VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
  VkCommandBuffer commands = VK_NULL_HANDLE;
  CALL(vkAllocateCommandBuffers, device, &allocation, &commands);

  auto begin = tagged<VkCommandBufferBeginInfo>(
      VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO);
  CALL(vkBeginCommandBuffer, commands, &begin);
  vk.vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout,
                             0, 1, &descriptors, 0, nullptr);
  // What a launch writes is for the next one, or for the host.
  VkMemoryBarrier barrier = {
      VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_SHADER_WRITE_BIT,
      VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT |
          VK_ACCESS_HOST_READ_BIT};
  for (auto [launch, pipeline] : zip(job.launches, pipelines)) {
    vk.vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vk.vkCmdDispatch(commands, launch.grid[0], launch.grid[1], launch.grid[2]);
    vk.vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                            VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT |
                                VK_PIPELINE_STAGE_HOST_BIT,
                            0, 1, &barrier, 0, nullptr, 0, nullptr);
  }
  if (Error error = instance.check("vkCmdDispatch", VK_SUCCESS))
    return error;
  CALL(vkEndCommandBuffer, commands);

  VkQueue queue = VK_NULL_HANDLE;
  vk.vkGetDeviceQueue(device, queueFamily, 0, &queue);
  cleanup.add(vk.vkQueueWaitIdle, queue);
  auto submission = tagged<VkSubmitInfo>(VK_STRUCTURE_TYPE_SUBMIT_INFO);
  submission.commandBufferCount = 1;
  submission.pCommandBuffers = &commands;
  CALL(vkQueueSubmit, queue, 1, &submission, VK_NULL_HANDLE);
  CALL(vkQueueWaitIdle, queue);
  return Error::success();
}

Error Run::execute() {
  for (auto step :
       {&Run::checkLimits, &Run::createDevice, &Run::createBuffers,
        &Run::createDescriptors, &Run::createPipelines, &Run::dispatch})
    if (Error error = (this->*step)())
      return error;
  for (auto [argument, mapping] : zip(job.arguments, mappings))
    argument.bytes.assign(mapping, argument.bytes.size());
  return Error::success();
}

Error runOnVulkan(const VulkanInstance &instance, const SpirvModule &module,
                  Job &job, raw_ostream &os) {
  Expected<const VulkanDevice &> device = instance.chooseDevice(job.device);
  if (!device)
    return device.takeError();
  os << "device: " << device->profile->name << "\n";
  return Run(instance, *device, module, job).execute();
}

} // namespace mlir::builders::run
