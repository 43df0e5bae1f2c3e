// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which Vulkan structs get builders, and how their enums map to MLIR. All else
// comes from the registry.

include "mlir-builders/Vulkan/Hints.td"

def : VulkanRequiredExtension<"VK_KHR_cooperative_matrix">;

def : VulkanStructs<"Cooperative(Matrix|Vector)">;

def : VulkanComponentType<"VK_COMPONENT_TYPE_FLOAT16_KHR", "f16">;
def : VulkanComponentType<"VK_COMPONENT_TYPE_FLOAT32_KHR", "f32">;
def : VulkanComponentType<"VK_COMPONENT_TYPE_FLOAT64_KHR", "f64">;
foreach width = [8, 16, 32, 64] in {
  def : VulkanComponentType<"VK_COMPONENT_TYPE_SINT" # width # "_KHR", "si" # width>;
  def : VulkanComponentType<"VK_COMPONENT_TYPE_UINT" # width # "_KHR", "ui" # width>;
}
def : VulkanComponentType<"VK_COMPONENT_TYPE_BFLOAT16_KHR", "bf16", "VK_KHR_shader_bfloat16">;
// Vulkan's E4M3 has NaNs but no infinities, which MLIR spells "FN".
def : VulkanComponentType<"VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT", "f8E4M3FN", "VK_EXT_shader_float8">;
def : VulkanComponentType<"VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT", "f8E5M2", "VK_EXT_shader_float8">;

def : VulkanScope<"VK_SCOPE_DEVICE_KHR", "Device">;
def : VulkanScope<"VK_SCOPE_WORKGROUP_KHR", "Workgroup">;
def : VulkanScope<"VK_SCOPE_SUBGROUP_KHR", "Subgroup">;
def : VulkanScope<"VK_SCOPE_QUEUE_FAMILY_KHR", "QueueFamily">;
