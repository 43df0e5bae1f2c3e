// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The records that -gen-vulkan-builders reads.

#ifndef MLIR_BUILDERS_VULKAN_HINTS_TD
#define MLIR_BUILDERS_VULKAN_HINTS_TD

// Gives a builder to every struct of the registry whose name contains a match
// of this POSIX regular expression. At least one must.
class VulkanStructs<string namePattern> {
  string pattern = namePattern;
}

// An extension without which the registry is too old to use.
class VulkanRequiredExtension<string extensionName> {
  string extension = extensionName;
}

// What an enumerant is called in MLIR. One that a later extension added names
// that extension, and is left out when the registry doesn't have it.
class VulkanEnumerant<string vulkan, string mlir, string addedBy> {
  string vulkanName = vulkan;
  string mlirName = mlir;
  string extension = addedBy;
}

// A VkComponentTypeKHR, and its type in MLIR's syntax.
class VulkanComponentType<string vulkan, string mlir, string addedBy = "">
    : VulkanEnumerant<vulkan, mlir, addedBy>;

// A VkScopeKHR, and its case of spirv::Scope.
class VulkanScope<string vulkan, string mlir, string addedBy = "">
    : VulkanEnumerant<vulkan, mlir, addedBy>;

#endif // MLIR_BUILDERS_VULKAN_HINTS_TD
