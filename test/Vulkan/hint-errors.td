// REQUIRES: vulkan
// DEFINE: %{case} =
// DEFINE: %{check} = not %gen-vulkan -vk-registry=%vulkan_registry %s -D%{case} 2>&1 \
// DEFINE:   | FileCheck %s --check-prefix=%{case}

include "mlir-builders/Vulkan/Hints.td"

// REDEFINE: %{case} = NOTHING
// RUN: %{check}
// NOTHING: error: the input has no VulkanStructs record
#ifndef NOTHING
def : VulkanStructs<"^VkExtent2D$">;
#endif

// REDEFINE: %{case} = UNMATCHED
// RUN: %{check}
#ifdef UNMATCHED
// UNMATCHED: .td:[[@LINE+1]]:1: error: no struct in the registry matches 'Coperative'
def : VulkanStructs<"Coperative">;
#endif

// REDEFINE: %{case} = REGEX
// RUN: %{check}
#ifdef REGEX
// REGEX: .td:[[@LINE+1]]:1: error: '(Matrix' is not a valid regular expression
def : VulkanStructs<"(Matrix">;
#endif

// REDEFINE: %{case} = MISSPELT
// RUN: %{check}
#ifdef MISSPELT
// MISSPELT: .td:[[@LINE+1]]:1: error: the registry's VkScopeKHR has no enumerant 'VK_SCOPE_WARP_KHR'
def : VulkanScope<"VK_SCOPE_WARP_KHR", "Subgroup">;
#endif

// REDEFINE: %{case} = TWICE
// RUN: %{check}
#ifdef TWICE
def First : VulkanComponentType<"VK_COMPONENT_TYPE_SINT8_NV", "i8">;
// TWICE: .td:[[@LINE+1]]:5: error: VK_COMPONENT_TYPE_SINT8_KHR already maps to 'i8'
def Second : VulkanComponentType<"VK_COMPONENT_TYPE_UINT8_KHR", "i8">;
#endif
